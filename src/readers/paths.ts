import { posix } from 'node:path'

const WINDOWS_ROOT = /^(?:[a-z]:(?:[\\/]|$)|\\\\|\/\/[^/])/i
const NEEDS_NORMALISING = /\/(?:\/|\.\.?(?:\/|$)|$(?<=..))/

/** A drive or network path. Replay cannot ask which platform wrote a log, so the spelling decides. */
export function isWindowsPath(path: string): boolean {
  return WINDOWS_ROOT.test(path)
}

/**
 * The one spelling of a path that the guard compares: absolute, with forward slashes, and in lower case on Windows.
 * Undefined for a relative path in an unknown folder.
 */
export function resolvePath(cwd: string | undefined, path: string): string | undefined {
  const hasWindowsRoot = isWindowsPath(path) && (path[0] !== '/' || cwd === undefined || isWindowsPath(cwd))
  if (hasWindowsRoot) return normaliseWindows(path)
  if (cwd !== undefined && isWindowsPath(cwd)) {
    // Git Bash spells C:\x as /c/x.
    const drive = /^\/([a-z])(?=\/|$)/i.exec(path)
    if (drive) return normaliseWindows(`${drive[1]}:/${path.slice(2)}`)
    if (path[0] === '\\') return normaliseWindows(cwd.slice(0, 2) + path)
    if (path[0] !== '/') return normaliseWindows(`${cwd}/${path}`)
  }
  if (path[0] === '/') return normalise(path)
  return cwd === undefined ? undefined : normalise(`${cwd}/${path}`)
}

function normalise(path: string): string {
  return NEEDS_NORMALISING.test(path) ? posix.resolve('/', path) : path
}

function normaliseWindows(path: string): string {
  // `\\?\C:\x` is `C:\x`.
  const slashed = path
    .replaceAll('\\', '/')
    .toLowerCase()
    .replace(/^\/\/\?\/(?=[a-z]:)/, '')
  return slashed[0] === '/' ? `/${normalise(slashed)}` : slashed.slice(0, 2) + normalise(slashed.slice(2) || '/')
}

/** Whether resolved `path` is `folder` or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  return (
    path.startsWith(folder) && (path.length === folder.length || folder.endsWith('/') || path[folder.length] === '/')
  )
}

/** A resolved path as a person would name it from `folder`. */
export function relativeTo(folder: string | undefined, path: string): string {
  if (folder === undefined || !isWithin(folder, path)) return path
  return path.slice(folder.endsWith('/') ? folder.length : folder.length + 1) || '.'
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

export function parentOf(path: string): string {
  const parent = path.slice(0, Math.max(path.lastIndexOf('/'), 0))
  return parent.includes('/') ? parent : `${parent}/`
}

/** The path itself, or else the innermost folder above it, if it is among `known`. */
export function nearestIn(known: ReadonlySet<string> | ReadonlyMap<string, unknown>, path: string): string | undefined {
  if (known.size === 0) return undefined
  for (let at = path, below; at !== below; below = at, at = parentOf(at)) if (known.has(at)) return at
  return undefined
}

/** The folder that holds all that a resolved glob matches. */
export function folderOfGlob(pattern: string): string {
  return parentOf(pattern.replace(/[*?[{].*/s, '_'))
}

/** Whether a stack trace or an error message names the file. A name that every folder has needs its folder too. */
export function mentionsFile(text: string, path: string): boolean {
  const name = baseName(path)
  const wanted = /^(?:__init__|index|mod|main|base|utils)\./.test(name) ? `${baseName(parentOf(path))}/${name}` : name
  const slashed = isWindowsPath(path) ? text.replaceAll('\\', '/').toLowerCase() : text
  for (let at = slashed.indexOf(wanted); at >= 0; at = slashed.indexOf(wanted, at + 1)) {
    if (!/[\w-]/.test(slashed[at - 1] ?? '')) return true
  }
  return false
}
