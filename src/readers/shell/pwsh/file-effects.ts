import { baseName, parentOf } from '../../paths.ts'
import type { FileEffect, Word } from '../types.ts'
import { isProviderPath, pathOf } from './reading.ts'

type Write = Extract<FileEffect, { kind: 'write' }>

/** Where a command runs, and a glob for the files that its pipeline hands on. */
export interface Place {
  cwd: string | undefined
  pipedPattern?: string | undefined
}

const PIPED_ITEM = /^\$(?:_|psitem)(?:\.(?:fullname|pspath))?$/i
const FOLDER_SPELLING = /[\\/]$|(?:^|[\\/])\.\.?$/
const EXTENSION = /\.\w+$/
const NULL_DEVICE = /^(?:nul|\/dev\/null|)$/i

export function isNullDevice(word: Word): boolean {
  return word.isLiteral && NULL_DEVICE.test(word.text)
}

export function reads(place: Place, words: readonly Word[]): FileEffect[] {
  return words.flatMap((word) => {
    const path = word.hasGlob ? undefined : pathOf(place.cwd, word)
    return path ? [{ kind: 'read', path }] : []
  })
}

export function writes(place: Place, words: readonly Word[], how: Write['how'], content?: string): FileEffect[] {
  return changes(place, words, 'write', (path) => ({
    kind: 'write',
    path,
    how,
    ...(content === undefined ? {} : { content }),
  }))
}

export function deletes(place: Place, words: readonly Word[], isRecursive: boolean): FileEffect[] {
  return changes(place, words, 'delete', (path) => ({ kind: 'delete', path, isRecursive }))
}

export function transfers(place: Place, kind: 'move' | 'copy', sources: readonly Word[], target: Word): FileEffect[] {
  if (isProviderPath(target.text)) return []
  const destination = pathOf(place.cwd, target)
  return sources.flatMap((source): FileEffect[] => {
    const from = source.hasGlob ? undefined : pathOf(place.cwd, source)
    if (!from || !destination) return [unresolved('write', `${source.text} to ${target.text}`, undefined)]
    const isFolder =
      sources.length > 1 ||
      FOLDER_SPELLING.test(target.text) ||
      (EXTENSION.test(from) && !baseName(destination).includes('.'))
    return [{ kind, from, to: isFolder ? `${destination.replace(/\/$/, '')}/${baseName(from)}` : destination }]
  })
}

export function renames(place: Place, sources: readonly Word[], name: Word): FileEffect[] {
  return changes(place, sources, 'write', (from) => {
    const to = pathOf(parentOf(from), name)
    return to ? { kind: 'move', from, to } : unresolved('write', name.text, undefined)
  })
}

function changes(
  place: Place,
  words: readonly Word[],
  action: 'write' | 'delete',
  settled: (path: string) => FileEffect,
): FileEffect[] {
  return words
    .filter((word) => !isProviderPath(word.text) && !isNullDevice(word))
    .map((word) => {
      const path = pathOf(place.cwd, word)
      if (path && !word.hasGlob) return settled(path)
      return unresolved(action, word.text, PIPED_ITEM.test(word.text) ? place.pipedPattern : path)
    })
}

function unresolved(action: 'write' | 'delete', text: string, pattern: string | undefined): FileEffect {
  return { kind: 'unresolved', action, text, ...(pattern === undefined ? {} : { pattern }) }
}
