/** The package's version, and a digest of the code that decides. `npm run stamp` writes this file. */
export const RULES_VERSION: string = '2.0.0+ffe81843'
