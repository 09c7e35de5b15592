// The version, updates and diagnostics.
import { useEffect, useState } from 'preact/hooks'
import type { UpdateStatus } from '#shared/updates.ts'
import { Button } from '#ui/button.tsx'
import { language, translator } from '#ui/language.ts'
import { fileName } from '../area/dates.ts'
import { Field } from '../area/fields.tsx'
import type { Office } from '../area/office.ts'
import { upkeepMessages } from './upkeep-messages.ts'

const t = translator(upkeepMessages)
const ASKS_EVERY_MS = 1_000

function describePage({ desk }: Office) {
  const gl = document.createElement('canvas').getContext('webgl2')
  const renderer: unknown = gl?.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  )
  gl?.getExtension('WEBGL_lose_context')?.loseContext()
  return {
    size: `${innerWidth}×${innerHeight} at ${devicePixelRatio}`,
    webgl: typeof renderer === 'string' ? renderer : 'none',
    fingers: navigator.maxTouchPoints,
    voice: String(desk.speaks(language.value)),
  }
}

function Updates({ office, status }: { office: Office; status: UpdateStatus }) {
  const { version, stage, offered, percent, needsGrownUp, problem } = status
  const about = t(stage === 'ready' && needsGrownUp ? 'readyToAsk' : stage, {
    offered: offered ?? 'none',
    percent: Math.floor(percent),
  })
  return (
    <>
      <Field title={t('version', { version })} about={about}>
        {stage === 'ready' ? (
          <Button look="green" onPress={() => office.run(() => office.call('installUpdate', null))}>
            {t('install')}
          </Button>
        ) : (
          stage !== 'off' &&
          stage !== 'by-installer' && (
            <Button
              disabled={stage === 'checking' || stage === 'downloading'}
              onPress={() => office.run(() => office.call('checkForUpdate', null))}
            >
              {t('check')}
            </Button>
          )
        )}
      </Field>
      {problem && <p class="problem">{t(problem)}</p>}
    </>
  )
}

export function Upkeep({ office }: { office: Office }) {
  const [status, setStatus] = useState<UpdateStatus | null>(null)
  useEffect(() => {
    // It is refused only as the area is closing.
    const ask = () => void office.call('updateStatus', null).then(setStatus, () => {})
    const timer = setInterval(ask, ASKS_EVERY_MS)
    ask()
    return () => clearInterval(timer)
  }, [])
  const save = async () =>
    office.delivered(
      await office.call('saveDiagnostics', {
        fileName: fileName('diagnostics', 'json'),
        page: describePage(office),
      }),
    )
  return (
    <>
      <h2>{t('title')}</h2>
      {status && <Updates office={office} status={status} />}
      <Field title={t('diagnostics')} about={t('diagnosticsAbout')}>
        <Button onPress={() => office.run(save)}>{t('saveDiagnostics')}</Button>
      </Field>
    </>
  )
}
