import { useEffect, useState } from 'preact/hooks'
import { withMessages } from './language.ts'

/** Code that is fetched only when its screen is opened. Null until then. A failure is thrown where it was wanted. */
export function useLoaded<Code>(load: () => Promise<Code>): Code | null {
  const [result, setResult] = useState<{ code: Code } | { error: unknown } | null>(null)
  useEffect(() => {
    withMessages(load()).then(
      (code) => setResult({ code }),
      (error: unknown) => setResult({ error }),
    )
  }, [])
  if (result && 'error' in result) throw result.error
  return result?.code ?? null
}
