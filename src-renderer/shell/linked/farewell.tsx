import './covers.css'
import { useEffect } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { messages } from './messages.ts'

const t = translator(messages)
const SHOWS_FOR_MS = 15_000

/** For a child who was taken off the class list as they played. It goes by itself, for the next child. */
export function Farewell({ onDone }: { onDone: () => void }) {
  useEffect(() => {
    const timer = setTimeout(onDone, SHOWS_FOR_MS)
    return () => clearTimeout(timer)
  }, [])
  return (
    <div class="list-changed">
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
