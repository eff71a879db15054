import { join } from 'node:path'
import { CHARTS, diagramOf } from '../../visualize/charts.ts'
import { longFormOf, sourceOf } from '../../visualize/stately.ts'
import { print, safe } from './output.ts'
import { writeOutput } from './write-output.ts'

export async function machines({ out }: { out: string }): Promise<void> {
  for (const machine of CHARTS) {
    const forms = { json: `${longFormOf(machine)}\n`, js: sourceOf(machine), svg: diagramOf(machine.id) }
    for (const [extension, text] of Object.entries(forms))
      await writeOutput(join(out, `${machine.id}.${extension}`), text)
  }
  print([
    safe(`Wrote ${CHARTS.length} charts to ${out}, each as .json, .js (to paste into Stately's editor) and .svg.`),
  ])
}
