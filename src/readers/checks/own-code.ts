/** Tells code that exercises the project from code that only prints, inspects or rewrites text. */

import type { Code } from '../code/code.ts'
import { oncePer } from '../collections.ts'
import type { Language } from '../files.ts'
import { wordSet } from '../text.ts'

export type CodeUse =
  /** `stands-alone` is a program that loads nothing of the project; `none` handles source as text, or runs nothing. */
  { use: 'exercises' | 'stands-alone' | 'none'; libraries?: string[] } | { use: 'parses'; files: string[] }

/** The standard library, and packages that agents use to read data or to rewrite code. */
const PYTHON_PLUMBING = wordSet(`__future__ abc argparse array ast asyncio base64 binascii bisect builtins bz2 calendar
  cmath codecs collections compileall concurrent configparser contextlib copy csv ctypes dataclasses datetime decimal
  difflib dis email enum errno fileinput fnmatch fractions functools gc getpass gettext glob gzip hashlib heapq hmac html
  http importlib inspect io ipaddress itertools json keyword linecache locale logging lzma math mimetypes multiprocessing
  numbers operator os pathlib pdb pickle pkgutil platform posixpath pprint py_compile queue random re secrets select shlex
  shutil signal site socket sqlite3 ssl stat statistics string struct subprocess sys sysconfig tarfile tempfile textwrap
  threading time timeit token tokenize tomllib traceback types typing unicodedata unittest urllib uuid warnings weakref xml
  zipfile zlib zoneinfo yaml toml tomli libcst pip pkg_resources setuptools distutils`)
/** Agents try these out beside their work. Frameworks are left out, since they load the project. */
const PYTHON_LIBRARIES = wordSet('numpy scipy pandas requests urllib3 dateutil pytz packaging mpmath lxml sqlparse')
/** Listed here, since replay must not depend on the Node that runs it. */
const NODE_MODULES =
  wordSet(`assert async_hooks buffer child_process cluster console crypto dgram dns events fs http http2
  https module net os path perf_hooks process querystring readline stream string_decoder timers tls tty url util v8 vm
  worker_threads zlib`)
const CALL_IN_STRING = /^[^\n{]{0,200}\{[\w.]{1,80}\(/
/** Each keyword comes before the look at what precedes it, which is several times as fast. */
const PYTHON_IMPORT =
  /from(?<=(?:^|[;:])[ \t]{0,40}from) +[\w.]+(?= +import\b)|import(?<=(?:^|[;:])[ \t]{0,40}import) +[\w., ]+/gm
const FIRST_NAME = /(?=[\w.])(\w*)/
const PYTHON_LOADS =
  /\b(?:exec|import_module|__import__|spec_from_file_location|SourceFileLoader|run_path|run_module|unittest\.main)\(/
const PYTHON_SPAWNS = /\b(?:subprocess\.\w+|os\.system)\(/
const SPAWNS_PROJECT = /sys\.executable|["'](?:python[\d.]*|pytest|node|npm|npx|cargo|go|make|\.\/[\w/.-]+)["' ]/
const PYTHON_PARSES = /\b(?:ast\.parse|py_compile\.compile|(?<![.\w])compile)\(/
const PYTHON_INSPECTS =
  /__version__|__file__|__path__|\.VERSION\b|get_version\(|inspect\.get(?:source|file)|\b(?:dir|help)\(/
const PYTHON_CALL =
  /\b(?!print\b|getsource\w*|getfile\b|get_version\b|dir\b|help\b|insert\b|append\b|setup\b|configure\b|hasattr\b|getattr\b)[A-Za-z_]\w*\(/
const PYTHON_TOP_LEVEL_CALL = /^(?:(?:if|for|try|with|while|assert)\b|[\w.]+\(|\w+ = [\w.]+\(\))/m
const READS_FILES = /\.read(?:_text|lines)?\(|\breadFile|\bfileinput\b|\bin open\(/
const WRITES_FILES = /\.write(?:_text|lines)?\(|\bwriteFile/
const QUOTED_SOURCE = /["'][\w./-]{1,300}\.(?:py|[cm]?[jt]sx?|go|rs|java|rb|php|cs|c|h|cpp)["']/g
const JAVASCRIPT_IMPORT = /(?<=\b(?:require\(|import\(|from|import) ?§)\d+/g
const JAVASCRIPT_LOADS = /\b(?:eval|new Function|runIn\w*Context)\(|\b(?:require|import)\([\w$]/
const LOADS_CODE: Partial<Record<Language, RegExp>> = {
  ruby: /\b(?:require_relative|load)\b|\brequire[ (]*["'](?!(?:json|yaml|fileutils|pathname|set|time|date|csv|erb)["'])/,
  php: /\b(?:require|include)(?:_once)?\b/,
  other: /\b(?:use lib|require|dofile|include|import)\b/,
}

/** A script may be run many times between its edits, and is read at the first. */
export const useOf = oncePer(readUse)

function readUse(code: Code): CodeUse {
  if (code.language === 'python') return readPython(code)
  if (code.language === 'javascript') return useOfText(code.code, loadsJavaScript(code))
  return useOfUnscanned(code.language === 'perl' ? 'other' : code.language, code.code)
}

export function useOfUnscanned(language: Language, text: string): CodeUse {
  return useOfText(text, LOADS_CODE[language]?.test(text) ?? true)
}

function useOfText(text: string, loadsCode: boolean): CodeUse {
  const namesSource = sourceFilesIn(text).length > 0
  if (loadsCode) return { use: namesSource && READS_FILES.test(text) && WRITES_FILES.test(text) ? 'none' : 'exercises' }
  return { use: namesSource ? 'none' : 'stands-alone' }
}

/** An edit script carries the project's own imports inside its strings, so most of this looks at the bare code. */
function readPython({ code, bare, strings }: Code): CodeUse {
  const runsCode = PYTHON_LOADS.test(bare) || (PYTHON_SPAWNS.test(bare) && SPAWNS_PROJECT.test(code))
  const onlyDefinesTests = /^(?:def test|class \w*Test)/m.test(bare) && !PYTHON_TOP_LEVEL_CALL.test(bare)
  const rewritesSource =
    WRITES_FILES.test(bare) && READS_FILES.test(bare) && sourceFilesIn(code).some((file) => /^(?!\/tmp).*\//.test(file))
  if (onlyDefinesTests || (rewritesSource && !runsCode)) return { use: 'none' }
  const packages = importedPackages(bare)
  if (runsCode || packages.length > 0) {
    const calls = PYTHON_CALL.test(bare) || strings.some(({ text }) => CALL_IN_STRING.test(text))
    if (!calls && PYTHON_INSPECTS.test(bare)) return { use: 'none' }
    const onlyLibraries = !runsCode && packages.every((name) => PYTHON_LIBRARIES.has(name))
    return { use: 'exercises', libraries: onlyLibraries ? packages : undefined }
  }
  const files = sourceFilesIn(code)
  if (files.length === 0) return { use: 'stands-alone' }
  return PYTHON_PARSES.test(bare) && !WRITES_FILES.test(bare) ? { use: 'parses', files } : { use: 'none' }
}

function sourceFilesIn(code: string): string[] {
  return code.match(QUOTED_SOURCE)?.map((quoted) => quoted.slice(1, -1)) ?? []
}

/** The project's own packages too: a relative import has the name ''. */
function importedPackages(bare: string): string[] {
  const packages: string[] = []
  for (const statement of bare.match(PYTHON_IMPORT) ?? []) {
    for (const module of statement.slice(statement.indexOf(' ')).split(',')) {
      const name = FIRST_NAME.exec(module)?.[1]
      if (name !== undefined && !PYTHON_PLUMBING.has(name)) packages.push(name)
    }
  }
  return packages
}

function loadsJavaScript({ bare, strings }: Code): boolean {
  const specifiers = bare.match(JAVASCRIPT_IMPORT)?.map((at) => strings[Number(at)]?.text ?? '') ?? []
  const isCode = (name: string): boolean => !/^node:|\.json$|^$/.test(name) && !NODE_MODULES.has(name.split('/')[0]!)
  return specifiers.some(isCode) || JAVASCRIPT_LOADS.test(bare)
}
