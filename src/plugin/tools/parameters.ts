/** Pieces of the JSON schemas that the model sees. */
export const STRING = { type: 'string' }
export const STRINGS = { type: 'array', items: STRING }
export const INTEGER = { type: 'integer' }
export const OBJECT = { type: 'object' }
