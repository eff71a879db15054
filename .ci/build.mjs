// Builds a clean dist/. Loading 250 modules one by one would add over 150 ms to the host's start, so they are bundled.
// A git install runs this as `prepare`, on whatever Node the user has, so it does without the launcher.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { mendGlobalInstall } from './global-from-git.mjs'

const ASSET = /\.(svg|css|js)$/
const PUBLIC_TYPES = ['index', 'policy', 'plugin/actions/restart-verifier']

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
const { name: packageName, dependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'))
mendGlobalInstall(packageName)
const { build } = await import('rolldown')
fs.rmSync('dist', { recursive: true, force: true })

// Importing zod loads all its locales, which takes 50 ms, and the others come as many files. So the parts that we use
// go into the bundle, with their licences.
const BUNDLED = ['commander', 'picomatch', 'smol-toml', 'unbash', 'yaml', 'zod']
await build({
  // The ledger has a file of its own so that tests can watch the live one inside the host. It is not exported.
  input: {
    index: 'src/index.ts',
    cli: 'src/cli/main.ts',
    'reader-thread': 'src/cli/reader-thread.ts',
    ledger: 'src/ledger/ledger.ts',
  },
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  platform: 'node',
  output: { dir: 'dist', comments: false },
})
for (const name of BUNDLED) fs.cpSync(`node_modules/${name}/LICENSE`, `dist/LICENSE-${name}`, { dereference: true })
// The bundle also has its own Schemastery, since an older host's knows no volatile values.
const schemastery = fs.realpathSync('node_modules/@deepseek-ai/schemastery')
for (const name of ['schemastery', 'cosmokit']) fs.cpSync(`${schemastery}/../${name}/LICENSE`, `dist/LICENSE-${name}`)

// `dsh web` loads a plain script that hands its loader a CommonJS factory.
await build({
  input: 'src/client/main.tsx',
  external: /^react\b/,
  moduleTypes: { '.css': 'text' },
  output: {
    file: 'dist/client.js',
    format: 'cjs',
    comments: false,
    postBanner: `window.__ModuleLoader__.load({ id: '${packageName}', factory(require) {\nconst exports = {}`,
    postFooter: 'return exports\n} })',
  },
})

for (const name of fs.readdirSync('visualize', { recursive: true }).filter((name) => ASSET.test(name))) {
  fs.cpSync(path.join('visualize', name), path.join('dist', name))
}

const tsc = ['node_modules/typescript/bin/tsc', '--noCheck', '--emitDeclarationOnly', '--outDir', 'dist/all-types']
execFileSync(process.execPath, tsc, { stdio: 'inherit' })
for (const name of PUBLIC_TYPES) fs.cpSync(`dist/all-types/src/${name}.d.ts`, `dist/${name}.d.ts`)
fs.rmSync('dist/all-types', { recursive: true })
