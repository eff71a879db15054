/** Tells code that exercises the project from code that only prints, inspects or rewrites text. */

import { isBuiltin } from 'node:module'
import type { Language } from '../files.ts'
import { wordSet } from './text.ts'

export type CodeUse = { use: 'exercises' } | { use: 'parses'; files: string[] } | { use: 'none' }

/** The standard library, and packages that agents use to read data or to rewrite code. */
const PYTHON_PLUMBING = wordSet(`__future__ abc argparse array ast asyncio base64 binascii bisect builtins bz2 calendar
  cmath codecs collections compileall concurrent configparser contextlib copy csv ctypes dataclasses datetime decimal
  difflib dis email enum errno fileinput fnmatch fractions functools gc getpass gettext glob gzip hashlib heapq hmac html
  http importlib inspect io ipaddress itertools json keyword linecache locale logging lzma math mimetypes multiprocessing
  numbers operator os pathlib pdb pickle pkgutil platform posixpath pprint py_compile queue random re secrets select shlex
  shutil signal site socket sqlite3 ssl stat statistics string struct subprocess sys sysconfig tarfile tempfile textwrap
  threading time timeit token tokenize tomllib traceback types typing unicodedata unittest urllib uuid warnings weakref xml
  zipfile zlib zoneinfo yaml toml tomli libcst pip pkg_resources setuptools distutils`)
const PYTHON_STRINGS = /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\[^])*'?|#.*/g
const PYTHON_IMPORT = /(?:^|[;:])[ \t]{0,40}(?:from +([\w.]+) +import\b|import +([\w., ]+))/gm
const PYTHON_LOADS =
  /\b(?:exec|import_module|__import__|spec_from_file_location|SourceFileLoader|run_path|run_module|unittest\.main)\(/
const PYTHON_SPAWNS = /\b(?:subprocess\.\w+|os\.system)\(/
const SPAWNS_PROJECT = /sys\.executable|["'](?:python[\d.]*|pytest|node|npm|npx|cargo|go|make|\.\/[\w/.-]+)["' ]/
const PYTHON_PARSES = /\b(?:ast\.parse|py_compile\.compile|(?<![.\w])compile)\(/
const PYTHON_INSPECTS =
  /__version__|__file__|__path__|\.VERSION\b|get_version\(|inspect\.get(?:source|file)|\b(?:dir|help)\(/
const PYTHON_CALL =
  /\b(?!print\b|getsource\w*|getfile\b|get_version\b|dir\b|help\b|insert\b|append\b|setup\b|configure\b|hasattr\b|getattr\b)[A-Za-z_]\w*\(/
const PYTHON_WRITES = /\.write(?:_text|lines)?\(/
const QUOTED_SOURCE = /["']([\w./-]{1,300}\.py)["']/g
const JAVASCRIPT_TOKENS =
  /\b(?:require\(|import\(|from|import) ?["'`]([^"'`\n]+)["'`]|`(?:[^`\\]|\\[^])*`?|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|\/\/.*/g
const JAVASCRIPT_LOADS = /\b(?:eval|new Function|runIn\w*Context)\(|\b(?:require|import)\([\w$]/
const LOADS_CODE: Partial<Record<Language, RegExp>> = {
  ruby: /\b(?:require_relative|load)\b|\brequire[ (]*["'](?!(?:json|yaml|fileutils|pathname|set|time|date|csv|erb)["'])/,
  php: /\b(?:require|include)(?:_once)?\b/,
  other: /\b(?:use lib|require|dofile|include|import)\b/,
}

export function readCodeUse(language: Language, code: string): CodeUse {
  if (language === 'python') return readPython(code)
  const exercises = language === 'javascript' ? loadsJavaScript(code) : (LOADS_CODE[language]?.test(code) ?? true)
  return { use: exercises ? 'exercises' : 'none' }
}

function readPython(code: string): CodeUse {
  // An edit script carries the project's own imports inside its strings.
  const bare = code.replace(PYTHON_STRINGS, (text) =>
    text.includes('{') && text.includes('(') && text.length < 200 ? '"" f()' : '""',
  )
  const loads =
    importsPackage(bare) || PYTHON_LOADS.test(bare) || (PYTHON_SPAWNS.test(bare) && SPAWNS_PROJECT.test(code))
  if (loads) return { use: PYTHON_INSPECTS.test(bare) && !PYTHON_CALL.test(bare) ? 'none' : 'exercises' }
  if (!PYTHON_PARSES.test(bare) || PYTHON_WRITES.test(bare)) return { use: 'none' }
  const files = Array.from(code.matchAll(QUOTED_SOURCE), (match) => match[1] ?? '')
  return files.length > 0 ? { use: 'parses', files } : { use: 'none' }
}

function importsPackage(bare: string): boolean {
  for (const [, from, list] of bare.matchAll(PYTHON_IMPORT)) {
    const modules = (from ?? list ?? '').split(',')
    if (modules.some((module) => module.trim() && !PYTHON_PLUMBING.has(/\w*/.exec(module.trim())?.[0] ?? '')))
      return true
  }
  return false
}

function loadsJavaScript(code: string): boolean {
  let importsCode = false
  const bare = code.replace(JAVASCRIPT_TOKENS, (_, specifier: string | undefined) => {
    importsCode ||= specifier !== undefined && !isBuiltin(specifier) && !specifier.endsWith('.json')
    return '""'
  })
  return importsCode || JAVASCRIPT_LOADS.test(bare)
}
