import { useSignal } from '@preact/signals'
import { decodeText } from '#shared/decode-text.ts'
import { describePackFault, packMessages } from '#shared/text/packs/messages.ts'
import { PACK_LIMITS, packFault, type PackFault } from '#shared/text/packs/pack.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import type { AreaState } from '../area/area-state.ts'
import { Field } from '../area/fields.tsx'
import { bytesOf, FileButton } from '../paper/deliver.tsx'

const t = translator(packMessages)
const FAULTS_SHOWN = 3

export function LanguagePacks({ area }: { area: AreaState }) {
  const { packs = [], refusedPacks = [] } = area.services.overview.value
  const refusal = useSignal<{ file: string; faults: readonly PackFault[] } | null>(null)

  async function load(file: File): Promise<void> {
    const bytes = await bytesOf(file, PACK_LIMITS.bytes)
    const { faults, loaded } =
      bytes && bytes.length <= PACK_LIMITS.bytes
        ? await area.call('loadLanguagePack', { text: decodeText(bytes) })
        : { faults: [packFault(bytes ? 'too-large' : 'unreadable')], loaded: null }
    refusal.value = loaded ? null : { file: file.name, faults }
    if (loaded)
      area.tell(
        t('loaded', { name: loaded.about.name, translated: loaded.translated, missing: loaded.missing }),
      )
    await area.services.refresh()
  }

  const refusals = [
    ...refusedPacks.map(({ file, fault }) => ({ file, faults: [fault] })),
    ...(refusal.value ? [refusal.value] : []),
  ]
  return (
    <>
      <Field title={t('title')} about={t('about')}>
        <div class="tools">
          {packs.map(({ code, name, isByPolicy }) => (
            <Button
              key={code}
              disabled={isByPolicy}
              onPress={() =>
                area.run(() =>
                  area.call('removeLanguagePack', { language: code }).then(area.services.refresh),
                )
              }
            >
              {t('remove', { name })}
            </Button>
          ))}
          <FileButton accept=".arb,.json" onFile={(file) => area.run(() => load(file))}>
            {t('load')}
          </FileButton>
        </div>
      </Field>
      {refusals.map(({ file, faults }) => (
        <p key={file} role="alert">
          {[
            t('refused', { file }),
            ...faults.slice(0, FAULTS_SHOWN).map((fault) => say(describePackFault(fault))),
          ].join(' ')}
        </p>
      ))}
    </>
  )
}
