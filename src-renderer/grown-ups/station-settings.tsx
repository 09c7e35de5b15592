import { useState } from 'preact/hooks'
import { LANGUAGE_NAMES, LANGUAGES } from '#shared/language.ts'
import { PIN_LENGTH } from '#shared/station/pin.ts'
import { GRAPHICS, type Settings } from '#shared/station/station-file.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Switch } from '#ui/switch.tsx'
import { change, type Desk } from './desk.ts'
import { messages } from './messages.ts'
import { PinPad } from './pin-pad.tsx'

const t = translator(messages)

interface ChoiceProps<Value> {
  title: string
  values: readonly Value[]
  chosen: Value
  name: (value: Value) => string
  onChoose: (value: Value) => void
}

function Choice<Value>({ title, values, chosen, name, onChoose }: ChoiceProps<Value>) {
  return (
    <div class="setting">
      <h2>{title}</h2>
      <div class="choice" role="radiogroup" aria-label={title}>
        {values.map((value) => (
          <Button key={value} role="radio" aria-checked={value === chosen} onPress={() => onChoose(value)}>
            {name(value)}
          </Button>
        ))}
      </div>
    </div>
  )
}

/** Asked twice, since a slip here would lock the grown-up out. */
function NewPin({ onDone }: { onDone: (pin: string | null) => void }) {
  const [first, setFirst] = useState<string | null>(null)
  const [differed, setDiffered] = useState(false)

  function enter(pin: string): void {
    if (pin === first) return onDone(pin)
    setDiffered(first !== null)
    setFirst(first === null ? pin : null)
  }

  return (
    <PinPad
      title={first === null ? t('choosePin', PIN_LENGTH) : t('repeatPin')}
      problem={differed ? t('pinsDiffer') : null}
      onEnter={enter}
      onCancel={() => onDone(null)}
    />
  )
}

export function StationSettings({ desk }: { desk: Desk }) {
  const [choosingPin, setChoosingPin] = useState(false)
  const { settings, hasPin } = desk.overview.value
  const set = (changed: Partial<Settings>) => change(desk, 'changeSettings', { ...settings, ...changed })

  return (
    <>
      <section class="settings" inert={choosingPin}>
        {desk.host === 'desktop' && (
          <Switch on={settings.kiosk} onChange={(kiosk) => set({ kiosk })}>
            <span>
              {t('kiosk')} <small>{t('kioskAbout')}</small>
            </span>
          </Switch>
        )}
        <div class="setting">
          <h2>
            {t('pin')} <small>{t(hasPin ? 'pinOn' : 'pinOff')}</small>
          </h2>
          <div class="choice">
            <Button onPress={() => setChoosingPin(true)}>{t(hasPin ? 'changePin' : 'setPin')}</Button>
            {hasPin && (
              <Button onPress={() => change(desk, 'setPin', { pin: null })}>{t('removePin')}</Button>
            )}
          </div>
        </div>
        <Choice
          title={t('language')}
          values={[null, ...LANGUAGES]}
          chosen={settings.language}
          name={(code) => (code ? LANGUAGE_NAMES[code] : t('automatic'))}
          onChoose={(language) => set({ language })}
        />
        <Choice
          title={t('graphics')}
          values={GRAPHICS}
          chosen={settings.graphics}
          name={(choice) => t('graphicsChoice', { choice })}
          onChoose={(graphics) => set({ graphics })}
        />
      </section>
      {choosingPin && (
        <NewPin
          onDone={(pin) => {
            setChoosingPin(false)
            if (pin !== null) change(desk, 'setPin', { pin })
          }}
        />
      )}
    </>
  )
}
