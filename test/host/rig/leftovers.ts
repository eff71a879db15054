// What runs leave behind: temp folders, servers and, after a failed test, host processes.
const leftovers = new Set<() => void>()

/** Gives a function that disposes now; otherwise `removeLeftovers` does. */
export function track(dispose: () => void): () => void {
  leftovers.add(dispose)
  return () => {
    if (leftovers.delete(dispose)) dispose()
  }
}

export function removeLeftovers(): void {
  for (const dispose of [...leftovers].reverse()) dispose()
  leftovers.clear()
}
