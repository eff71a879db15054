// Installs the host and the plugin before the first host test, so that no test's time is spent on it.
import { templateProfile } from './install-plugin.ts'

export async function setup(): Promise<void> {
  await templateProfile('headless')
}
