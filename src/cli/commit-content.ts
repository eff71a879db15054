/** Compares a commit of the repository that the command runs in with the content that a certificate names. */
import { absolute, nameOf, realPathOf } from '../disk/look.ts'
import { relativeTo } from '../readers/paths.ts'
import type { Certificate, CertifiedContent } from '../receipts/certificates.ts'
import { Budget } from '../snapshots/budget.ts'
import { type GitOutput, runGit } from '../snapshots/git.ts'
import { treeIdOf } from '../snapshots/tree-id.ts'
import { type FileVersion, hashNameOf, isSameContent, MODES } from '../snapshots/version.ts'

export interface Comparison {
  /** The commit's. */
  id: string
  differs: string[]
  problem: string | undefined
  /** The roots of the certificate's other repositories. */
  others: string[]
}

type Listing = Map<string, FileVersion>

interface Difference {
  paths: string[]
  /** Other paths differ too, and the clone lacks what would name them. */
  isPartial: boolean
}

const PATIENCE_MS = 120_000

function git(...args: string[]): Promise<GitOutput> {
  const run = { cwd: import.meta.dirname, budget: new Budget(PATIENCE_MS) }
  return runGit(['-C', process.cwd(), '--no-replace-objects', ...args], run).catch((error: Error) => {
    throw new Error(`--commit needs git, which could not be run: ${error.message}`)
  })
}

async function listingOf(treeish: string): Promise<Listing | undefined> {
  const { status, stdout } = await git('ls-tree', '-r', '-z', '--full-tree', treeish)
  const rows = stdout.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)
  return status === 0
    ? new Map(Array.from(rows, ([, mode, id, path]) => [nameOf(path!), { mode: mode!, id: id! }]))
    : undefined
}

/** `papers` are the certificate and the log, which may be committed beside the work. */
export async function compareCommit(
  certificate: Certificate,
  rev: string,
  papers: readonly string[],
): Promise<Comparison> {
  const parsed = await git('rev-parse', '--verify', '--quiet', '--end-of-options', `${rev}^{commit}`)
  const id = parsed.stdout.trim()
  const actual = parsed.status === 0 ? await listingOf(id) : undefined
  if (!actual) throw new Error(`${rev} is no commit that can be read here. ${nameOf(parsed.stderr).trim()}`.trim())
  const contents = certificate.format === 1 ? [] : certificate.content
  if (contents.length === 0) {
    const why = certificate.format === 1 ? 'format 1 names none' : 'the guard could not see the files'
    return { id, differs: [], others: [], problem: `It names no content to compare: ${why}.` }
  }
  const top = realPathOf(nameOf((await git('rev-parse', '--show-toplevel')).stdout.trim()))
  const exempt = new Set(papers.map((file) => relativeTo(top, realPathOf(absolute(process.cwd(), file)))))
  const differences = await Promise.all(contents.map((content) => differenceFrom(content, id, actual, exempt)))
  const sizeOf = ({ paths, isPartial }: Difference): number => paths.length + (isPartial ? actual.size + 1 : 0)
  const closest = differences.reduce((best, next) => (sizeOf(next) < sizeOf(best) ? next : best))
  const content = contents[differences.indexOf(closest)]!
  const others = contents.filter((other) => other !== content).map(({ root }) => root)
  const problem = closest.isPartial
    ? `The commit differs from what was checked. To name every path, fetch ${content.base}, which the work began from.`
    : closest.paths.length > 0
      ? 'These paths differ from what was checked:'
      : undefined
  return { id, differs: closest.paths, others, problem }
}

async function differenceFrom(
  content: CertifiedContent,
  commit: string,
  actual: Listing,
  exempt: ReadonlySet<string>,
): Promise<Difference> {
  const { base, tree } = content
  const before = base === null ? new Map<string, FileVersion>() : await listingOf(base)
  const files = respelled(content.files, [...(before?.keys() ?? []), ...actual.keys()])
  // A shallow clone lacks the base. The tree's id still tells whether the commit has the rest as it was.
  const expected = new Map(before ?? [...actual].filter(([path]) => !exempt.has(path)))
  for (const { path, id, mode = 'plain' } of files)
    if (id === 'deleted') expected.delete(path)
    else expected.set(path, { mode: MODES[mode], id })
  const optional = new Set(files.flatMap(({ path, optional: isOptional }) => (isOptional ? path : [])))
  const paths = [...new Set([...expected.keys(), ...actual.keys()])].filter(
    (path) =>
      !isSameContent(expected.get(path), actual.get(path)) &&
      !exempt.has(path) &&
      (actual.has(path) || !optional.has(path)),
  )
  const isPartial = !before && !(tree && (await hasTree(expected, tree, commit, exempt)))
  return { paths: paths.sort(), isPartial }
}

/** The checked tree may have held an earlier certificate, which the commit replaced. */
async function hasTree(files: Listing, tree: string, commit: string, papers: ReadonlySet<string>): Promise<boolean> {
  if (treeIdOf(hashNameOf(tree), files) === tree) return true
  const earlier = [...((await listingOf(`${commit}^`)) ?? [])].filter(([path]) => papers.has(path))
  return treeIdOf(hashNameOf(tree), new Map([...files, ...earlier])) === tree
}

/** The guard spells Windows paths in lower case. */
function respelled(files: CertifiedContent['files'], known: readonly string[]): CertifiedContent['files'] {
  const exact = new Set(known)
  const listed = new Set(files.map(({ path }) => path))
  const byLowerCase = new Map(known.filter((path) => !listed.has(path)).map((path) => [path.toLowerCase(), path]))
  return files.map((file) => (exact.has(file.path) ? file : { ...file, path: byLowerCase.get(file.path) ?? file.path }))
}
