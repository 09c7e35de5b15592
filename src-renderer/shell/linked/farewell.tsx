import './covers.css'
import { useEffect } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { useNavigation } from '../shell.ts'
import { messages } from './messages.ts'

const t = translator(messages)
const SHOWS_FOR_MS = 15_000

/** For a child who was taken off the class list as they played. The next child need not close it. */
export function Farewell({ onDone }: { onDone: () => void }) {
  const navigation = useNavigation()
  const isOver = navigation.screen.value.name !== 'who' || navigation.gate.value !== null
  useEffect(() => {
    const timer = setTimeout(onDone, isOver ? 0 : SHOWS_FOR_MS)
    return () => clearTimeout(timer)
  }, [isOver])
  return (
    <div class="list-changed" data-scan-only>
      <Card label={t('bye')}>
        <Picture name="waving-hand-medium" />
        <h2>{t('bye')}</h2>
        <p data-announce>{t('listChanged')}</p>
        <Button class="big" look="green" first onPress={onDone}>
          {t('ok')}
        </Button>
      </Card>
    </div>
  )
}
