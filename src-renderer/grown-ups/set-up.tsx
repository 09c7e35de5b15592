// The first start: play at once, or a few questions for a grown-up.
import './set-up.css'
import { Play } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import { aboutLanguage } from '#shared/text/language.ts'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { languages, translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { MODES, settingsFor, type Mode, type Settings } from '#shared/station/settings.ts'
import type { ShellServices } from './shell-services.ts'
import { messages } from './messages.ts'
import { NewPin } from './new-pin.tsx'

const t = translator(messages)
const PICTURES = { home: 'house-with-garden', classroom: 'school', library: 'books' } as const
const VISIT_MINUTES = [10, 15, 20, 30, 45, null]

function Asking({
  title,
  about,
  onBack,
  children,
}: {
  title: string
  about: string
  onBack: () => void
  children: ComponentChildren
}) {
  return (
    <Card label={title} class="for-grown-ups">
      <h3>{title}</h3>
      <p class="about">{about}</p>
      <div class="set-up-answers">{children}</div>
      <div class="row">
        <Button onPress={onBack}>{t('back')}</Button>
      </div>
    </Card>
  )
}

export function SetUp({ services, logo }: { services: ShellServices; logo: ComponentChildren }) {
  const [step, setStep] = useState<'mode' | 'language' | 'visit' | 'pin'>('mode')
  const [settings, setSettings] = useState(services.overview.value.settings)
  const forMode = (mode: Mode) => settingsFor(mode, services.overview.value.settings)

  function go(next: typeof step, chosen: Partial<Settings> = {}): void {
    setSettings({ ...settings, ...chosen })
    setStep(next)
  }

  async function keep(chosen: Settings): Promise<void> {
    await services.call('unlock', { pin: null })
    await services.call('changeSettings', chosen)
  }

  function finish(opensArea: boolean): void {
    services.tryLanguage(null)
    if (opensArea) return services.openArea()
    services.call('lock', null).catch(services.report)
    services.close()
  }

  return (
    <>
      <main class="set-up" inert={step !== 'mode'}>
        {logo}
        <div class="ways-in">
          <Button
            class="big"
            look="green"
            first
            onPress={() =>
              void keep(forMode('just-play'))
                .then(services.refresh)
                .then(() => finish(false), services.report)
            }
          >
            <Play /> {t('justPlay')}
          </Button>
          <Button class="to-join" look="blue" onPress={services.openJoin}>
            <Picture name="key" /> {t('joinClass')}
          </Button>
        </div>
        <section>
          <h1>{t('setUpFor')}</h1>
          {MODES.map((mode) => (
            <Button key={mode} aria-label={t(mode)} onPress={() => go('language', forMode(mode))}>
              <Picture name={PICTURES[mode]} />
              <span>
                {t(mode)} <small>{t(`${mode}About`)}</small>
              </span>
            </Button>
          ))}
        </section>
      </main>
      {step !== 'mode' && (
        <div class="gate">
          {step === 'language' && (
            <Asking title={t('whichLanguage')} about={t('languageAbout')} onBack={() => go('mode')}>
              {languages.value.map((code) => (
                <Button
                  key={code}
                  look="blue"
                  lang={code}
                  onPress={() => {
                    services.tryLanguage(code)
                    go(settings.mode === 'library' ? 'visit' : 'pin', { language: code })
                  }}
                >
                  {aboutLanguage(code).name}
                </Button>
              ))}
            </Asking>
          )}
          {step === 'visit' && (
            <Asking title={t('howLong')} about={t('howLongAbout')} onBack={() => go('language')}>
              {VISIT_MINUTES.map((minutes) => (
                <Button
                  key={minutes}
                  look={minutes === forMode('library').visitMinutes ? 'green' : 'cream'}
                  onPress={() => go('pin', { visitMinutes: minutes })}
                >
                  {minutes ? t('minutes', { minutes }) : t('noLimit')}
                </Button>
              ))}
            </Asking>
          )}
          {step === 'pin' && (
            <NewPin
              services={services}
              first={() => keep(settings)}
              onDone={() => finish(settings.mode === 'classroom')}
              onCancel={() => go('mode')}
            />
          )}
        </div>
      )}
    </>
  )
}
