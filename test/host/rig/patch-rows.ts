// Turns a run's options into the rows of a `--patch` file.
import path from 'node:path'
import type { Human } from './driver.ts'
import { writeFiles } from './files.ts'
import type { Options } from './options.ts'

export const WITHOUT_STOCK_RUNNER = [
  { id: 'headless-startup', disabled: true },
  { id: 'headless-runner', disabled: true },
]

export function driverRow({ approval, answers }: Human): object {
  const driver = { id: 'rig-driver', name: path.join(import.meta.dirname, 'driver.ts'), config: { approval, answers } }
  const askUser = { id: 'tool-ask-user', name: '@deepseek-ai/dsh-tool-ask-user' }
  return { insert: answers ? [askUser, driver] : [driver] }
}

export function patchRows({ guard, config, plugins = [], patch = [] }: Options, home: string): object[] {
  const configs = { ...(guard && { 'statechart-guard': guard }), ...config }
  return [
    { id: 'session-title-llm', disabled: true }, // it would spend a scripted reply
    ...Object.entries(configs).map(([id, config]) => ({ id, config })),
    ...plugins.map((plugin, index) => pluginRow(plugin, `test-plugin-${index}`, home)),
    ...patch,
  ]
}

function pluginRow(plugin: NonNullable<Options['plugins']>[number], id: string, home: string): object {
  if (typeof plugin === 'string') return { insert: [{ id, name: plugin }] }
  // Below profiles/ a module resolves the host's packages, as any installed plugin does.
  const profiles = path.join(home, 'profiles')
  if (plugin.source) writeFiles(profiles, { [`${id}.mjs`]: plugin.source })
  return { insert: [{ id, name: plugin.path ?? path.join(profiles, `${id}.mjs`), config: plugin.config }] }
}
