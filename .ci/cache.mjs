// The user's cache folder, shared by every clone and safe to fill from several processes at once.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

export const CACHE = path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'dsh-statechart-guard')

/** Gives the cache's folder of this name, after `fill(folder)` has once run to its end. */
export async function cached(name, fill) {
  const folder = path.join(CACHE, name)
  const ready = path.join(folder, '.ready')
  if (fs.existsSync(ready)) return folder
  const lock = `${folder}.lock`
  await acquire(lock)
  try {
    if (!fs.existsSync(ready)) {
      fs.rmSync(folder, { recursive: true, force: true })
      await fill(folder)
      fs.writeFileSync(ready, '')
    }
  } finally {
    fs.rmSync(lock, { force: true })
  }
  return folder
}

async function acquire(lock) {
  fs.mkdirSync(CACHE, { recursive: true })
  for (;;) {
    try {
      return fs.writeFileSync(lock, String(process.pid), { flag: 'wx' })
    } catch (error) {
      if (error.code !== 'EEXIST') throw error
    }
    if (holderIsGone(lock)) fs.rmSync(lock, { force: true })
    await sleep(100)
  }
}

function holderIsGone(lock) {
  try {
    const pid = Number(fs.readFileSync(lock, 'utf8'))
    // Signal 0 only asks whether the process exists. An empty lock is still being written.
    if (pid > 0) process.kill(pid, 0)
    return false
  } catch (error) {
    return error.code === 'ESRCH'
  }
}
