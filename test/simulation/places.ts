// The workspaces in which sessions are played, and the many ways in which one file is named there.

export interface Place {
  cwd: string
  home: string
  shell: 'bash' | 'pwsh'
  /** The workspace with its links resolved. */
  real: string
  /** Spellings of a path that is given from the workspace's root. */
  spellings(path: string): string[]
  /** As the file scan records it. */
  recorded(path: string): string
}

function posix(cwd: string, real = cwd): Place {
  return {
    cwd,
    real,
    home: '/home/dev',
    shell: 'bash',
    spellings: (path) => [path, `./${path}`, `${cwd}/${path}`, `${real}/${path}`, `docs/../${path}`],
    recorded: (path) => `${cwd}/${path}`,
  }
}

const backslashed = (path: string) => path.replaceAll('/', '\\')

const WINDOWS: Place = {
  cwd: 'C:\\Work\\My App',
  real: 'C:\\Work\\My App',
  home: 'C:\\Users\\dev',
  shell: 'pwsh',
  spellings: (path) => [
    path,
    `.\\${backslashed(path)}`,
    `C:\\Work\\My App\\${backslashed(path)}`,
    `c:/work/MY APP/${path}`,
    backslashed(path.toUpperCase()),
  ],
  recorded: (path) => `c:/work/my app/${path}`,
}

export const PLACES = [posix('/app'), posix('/home/dev/我的 项目'), posix('/home/dev/link', '/data/project'), WINDOWS]
