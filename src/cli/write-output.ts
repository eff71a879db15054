import { statSync } from 'node:fs'
import { writeFile } from 'atomically'

/** Replaces `file` whole or not at all, and never one of the `inputs` that its text was made from. */
export async function writeOutput(file: string, text: string, inputs: readonly string[] = []): Promise<void> {
  const existing = statSync(file, { bigint: true, throwIfNoEntry: false })
  if (existing && !existing.isFile()) throw new Error(`${file}: This is not a file, so it cannot be replaced.`)
  for (const input of inputs) {
    const { dev, ino } = statSync(input, { bigint: true })
    if (existing?.dev === dev && existing.ino === ino)
      throw new Error(`${file}: This is the log itself. Name another file.`)
  }
  await writeFile(file, text)
}
