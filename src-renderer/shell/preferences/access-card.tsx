import { Check } from 'lucide-preact'
import { access } from '#engine/access.ts'
import { accessMessages } from '#ui/messages.ts'
import { accessSwitches } from '#ui/access-switches.tsx'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { translator } from '#ui/language.ts'
import { Pages } from '#ui/pages.tsx'
import { useKeys } from '#ui/use-keys.ts'
import { useNavigation, usePreferences } from '../shell.ts'

const t = translator(accessMessages)
const CELL = { width: 17.6, height: 4.9 }

export function AccessCard() {
  const navigation = useNavigation()
  const preferences = usePreferences()
  const close = () => (navigation.choosing.value = null)
  useKeys((key) => key === 'Escape' && (close(), true))
  return (
    <div class="over-all">
      <Card label={t('title')} class="access-card">
        <h2>{t('title')}</h2>
        <Pages
          cell={CELL}
          items={accessSwitches(access.value, (choices) => preferences.chooseAccess(choices))}
        />
        <Button class="round done" look="green" first aria-label={t('done')} onPress={close}>
          <Check />
        </Button>
      </Card>
    </div>
  )
}
