import { readFileSync } from 'node:fs'

/** A file below this folder. The build copies each to the same place beside the bundle. */
export function readAsset(path: string): string {
  // A browser hashes a page's script and style after it has turned each CRLF into LF.
  return readFileSync(new URL(path, import.meta.url), 'utf8').replaceAll('\r\n', '\n')
}
