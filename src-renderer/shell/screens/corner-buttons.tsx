import { Languages, PersonStanding } from 'lucide-preact'
import { aboutLanguage } from '#shared/text/language.ts'
import { Button } from '#ui/button.tsx'
import { language, translator } from '#ui/language.ts'
import { languageMessages } from '#ui/language-messages.ts'
import { accessMessages } from '#ui/messages.ts'
import { HoldButton } from '../../grown-ups/hold-button.tsx'
import { loadGrownUps } from '../load-later.ts'
import { useNavigation, useSession, useStation } from '../shell.ts'

export function AccessButton() {
  const navigation = useNavigation()
  return (
    <Button
      class="round"
      look="sun"
      aria-label={translator(accessMessages)('title')}
      onPress={() => (navigation.choosing.value = 'access')}
    >
      <PersonStanding />
    </Button>
  )
}

export function LanguageButton() {
  const navigation = useNavigation()
  return (
    <Button
      class="language"
      aria-label={translator(languageMessages)('title')}
      onPress={() => (navigation.choosing.value = 'language')}
    >
      <Languages />
      <span class="long">{aboutLanguage(language.value).name}</span>
    </Button>
  )
}

/** The buttons in the corner of the screens where a child is choosing. */
export function CornerButtons() {
  const session = useSession()
  const { report } = useStation()
  return (
    <div class="corner-buttons" data-quiet>
      <AccessButton />
      <LanguageButton />
      <HoldButton
        onHalfHeld={() => void loadGrownUps().catch(report)}
        onHeld={() => session.openGrownUps()}
      />
    </div>
  )
}
