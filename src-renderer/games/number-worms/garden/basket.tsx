import { ArrowLeft, Lock, Move } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { ClosingCard } from '#ui/closing-card.tsx'
import { translator } from '#ui/language.ts'
import { Pages } from '#ui/pages.tsx'
import { Picture } from '#ui/picture.tsx'
import type { Garden } from './garden.ts'
import { KINDS } from './kinds.ts'
import { gardenMessages, thingNames } from './messages.ts'

const t = translator(gardenMessages)
const nameOf = translator(thingNames)
const ONE_ROW = 4

export function Basket({ garden }: { garden: Garden }) {
  const { waiting, toEarn } = garden
  const close = () => garden.switchTo('playing')
  const items = [
    ...waiting.map((thing, index) => (
      <Button
        key={thing.id}
        class="basket-thing"
        data-scan
        first={index === 0}
        onPress={() => garden.takeOut(thing)}
      >
        <Picture name={KINDS[thing.kind].picture} /> {nameOf(thing.kind)}
      </Button>
    )),
    ...toEarn.map(({ kind, level }) => (
      <p key={`next ${kind}`} class="basket-thing to-earn">
        <Picture name={KINDS[kind].picture} />
        <span>
          <Lock /> {level === null ? t('bySticker') : t('byLevel', { level })}
        </span>
      </p>
    )),
  ]
  return (
    <ClosingCard
      label={t('basket')}
      class={items.length > ONE_ROW ? 'basket-card' : 'basket-card few'}
      onClose={close}
    >
      <h2>{t(waiting.length > 0 ? 'basket' : 'empty')}</h2>
      <Pages cell={{ width: 9.5, height: 8 }} items={items} />
      <div class="row">
        <Button class="round" aria-label={t('back')} first={waiting.length === 0} onPress={close}>
          <ArrowLeft />
        </Button>
        <Button look="blue" onPress={() => garden.switchTo('moving')}>
          <Move /> {t('move')}
        </Button>
      </div>
    </ClosingCard>
  )
}
