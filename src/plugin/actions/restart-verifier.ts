/** What a plugin provides as the Cordis service `restartVerifier`, so that a restart can be proved. */
export interface RestartVerifier {
  /** Names the verifier. It must stay the same when the host restarts. */
  id: string
  /**
   * Asks the running instance itself. `generation` must differ after every restart and at no other time. Undefined
   * for a service that is unknown or not running.
   */
  inspect(serviceId: string, signal: AbortSignal): Promise<{ generation: string; isHealthy: boolean } | undefined>
  /** Begins the restart, and rejects if it cannot. The hand-off is on disk by then, so this may end the host. */
  restart(serviceId: string, signal: AbortSignal): Promise<void>
}
