import { byName, literal, readArguments } from '../arguments.ts'
import { pathOf } from '../targets.ts'
import type { Word } from '../types.ts'
import { type Reading, type Scope, setVariable } from './state.ts'

type Builtin = (scope: Scope, args: readonly Word[], reading: Reading) => void

/** The commands that change what later ones of the line mean. */
export const BUILTINS = byName<Builtin>({
  cd: (scope, args, reading) => {
    const [folder = scope.variables.get('HOME')?.[0]] = readArguments(args).operands
    enter(scope, pathOf(folder?.text === '-' ? scope.variables.get('OLDPWD')?.[0] : folder, scope.cwd), reading)
  },
  pushd: (scope, args, reading) => {
    scope.folders = [...scope.folders, scope.cwd]
    enter(scope, pathOf(readArguments(args).operands[0], scope.cwd), reading)
  },
  popd: (scope, _, reading) => {
    enter(scope, scope.folders.at(-1), reading)
    scope.folders = scope.folders.slice(0, -1)
  },
  set: setOptions,
  shift: (scope, args, reading) =>
    setVariable(reading, scope, '@', args.length > 0 ? undefined : scope.variables.get('@')?.slice(1)),
  mkdir: (scope, args, reading) => {
    for (const folder of readArguments(args).operands) reading.madeFolders.add(pathOf(folder, scope.cwd))
  },
  printf: (scope, [flag, name], reading) => {
    if (flag?.text === '-v' && name) setVariable(reading, scope, name.text, undefined)
  },
  'unset read mapfile readarray getopts': (scope, args, reading) => {
    for (const { text } of args) if (scope.variables.has(text)) setVariable(reading, scope, text, undefined)
  },
  'exit return': (scope, args) => {
    if (!/^[1-9]\d?$/.test(args[0]?.text ?? '')) scope.mayHaveLeft = true
  },
})

function enter(scope: Scope, folder: string | undefined, reading: Reading): void {
  setVariable(reading, scope, 'OLDPWD', scope.cwd === undefined ? undefined : [literal(scope.cwd)])
  scope.cwd = folder
}

export function setOptions(scope: Scope, args: readonly Word[]): void {
  let isOn = true
  for (const { text } of args) {
    if (text === '--') return
    if (/^[-+][a-zA-Z]+$/.test(text)) {
      isOn = text[0] === '-'
      if (text.includes('e')) scope.isErrexit = isOn
    } else if (text === 'errexit') scope.isErrexit = isOn
    else if (text === 'pipefail') scope.isPipefail = isOn
  }
}
