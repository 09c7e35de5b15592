import './cards.css'
import { LayoutGrid } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { Picture } from '#ui/picture.tsx'
import { Switch } from '#ui/switch.tsx'
import type { Play } from '../play.ts'
import { THINKING_TIMES, type Settings } from '../save.ts'
import { t } from './words.ts'

export function Options({ play }: { play: Play }) {
  const { settings } = play.context
  const { thinkingTime, gentle } = play.help
  const set = (change: Partial<Settings>) => settings.set({ ...settings.value, ...change })
  const place = THINKING_TIMES.indexOf(thinkingTime)

  return (
    <div class="worm-options">
      <Button
        class="switch"
        disabled={play.context.allowed.thinkingTime}
        onPress={() => set({ thinkingTime: THINKING_TIMES[(place + 1) % THINKING_TIMES.length] })}
      >
        <Picture name="thinking-face" />
        <span>
          {t('thinkingTime')} <small>{t('thinkingTimeAbout', { when: thinkingTime })}</small>
        </span>
        <span class="switch-track three-way" data-when={thinkingTime}>
          <span class="switch-knob" />
        </span>
      </Button>
      <Switch on={gentle} onChange={(on) => set({ gentle: on })}>
        <Picture name="ring-buoy" />
        <span>
          {t('gentle')} <small>{t('gentleAbout')}</small>
        </span>
      </Switch>
      <Switch on={settings.value.pad} onChange={(pad) => set({ pad })}>
        <Picture name="joystick" />
        <span>
          {t('pad')} <small>{t('padAbout')}</small>
        </span>
      </Switch>
    </div>
  )
}

export function PauseMenu({ play }: { play: Play }) {
  function leaveLevel(): void {
    play.choose(play.level.number)
    play.context.resume()
  }
  return (
    <div class="worm-pause">
      <Options play={play} />
      <Button class="switch" onPress={leaveLevel}>
        <LayoutGrid class="picture" /> {t('levels')}
      </Button>
    </div>
  )
}
