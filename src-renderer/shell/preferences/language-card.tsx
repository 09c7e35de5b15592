import { Check } from 'lucide-preact'
import { aboutLanguage } from '#shared/text/language.ts'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { language, languages, otherLanguage, showsBoth, translator } from '#ui/language.ts'
import { languageMessages } from '#ui/language-messages.ts'
import { accessMessages } from '#ui/messages.ts'
import { Pages } from '#ui/pages.tsx'
import { Switch } from '#ui/switch.tsx'
import { useKeys } from '#ui/use-keys.ts'
import { useNavigation, usePreferences } from '../shell.ts'

const t = translator(languageMessages)
const CELL = { width: 9.2, height: 4.9 }

/** Choosing one turns the page to it, and says so, so that a child who cannot read can find theirs by ear. */
export function LanguageCard() {
  const [navigation, preferences] = [useNavigation(), usePreferences()]
  const close = () => (navigation.choosing.value = null)
  useKeys((key) => key === 'Escape' && (close(), true))
  const items = languages.value.map((code) => (
    <Button
      key={code}
      class="language-choice"
      look={code === language.value ? 'blue' : 'cream'}
      lang={code}
      aria-pressed={code === language.value}
      onPress={() => preferences.setLanguage(code)}
    >
      {aboutLanguage(code).name}
    </Button>
  ))
  return (
    <div class="over-all">
      <Card label={t('title')} class="access-card language-card">
        <h2 data-dictate lang={language.value}>
          {t('hello')}
        </h2>
        <div class="language-list" data-on-request>
          <Pages cell={CELL} items={items} />
          {otherLanguage.value && (
            <Switch on={showsBoth.value} onChange={(on) => (showsBoth.value = on)}>
              {t('both', { other: aboutLanguage(otherLanguage.value).name })}
            </Switch>
          )}
          <small>{t('byModel')}</small>
        </div>
        <Button
          class="round done"
          look="green"
          first
          data-on-request
          aria-label={translator(accessMessages)('done')}
          onPress={close}
        >
          <Check />
        </Button>
      </Card>
    </div>
  )
}
