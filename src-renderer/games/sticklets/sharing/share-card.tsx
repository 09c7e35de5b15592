import './sharing.css'
import { ArrowLeft, Check, Copy, Play as PlayIcon, Send } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { ClosingCard } from '#ui/closing-card.tsx'
import { copyText } from '#ui/copy-text.ts'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { QrCode } from '#ui/qr-code.tsx'
import { NameTag } from '../map/level-picture.tsx'
import type { Context } from '../play.ts'
import type { Draft } from '../workshop/draft.ts'
import { sharingMessages } from '../workshop/messages.ts'
import { codeOf, linkTo } from './level-code.ts'

const t = translator(sharingMessages)
/** Nobody would type more, and they would not fit. */
const MOST_GROUPS_SHOWN = 24

interface Props {
  draft: Draft
  context: Pick<Context, 'webAddress' | 'classShelf'>
  onTry: () => void
  onClose: () => void
}

export function ShareCard({ draft, context: { webAddress, classShelf }, onTry, onClose }: Props) {
  const [isCopied, setCopied] = useState<boolean | null>(null)
  const { sheet, isWon, isOffered } = draft.now.value
  const back = (
    <Button class="round" aria-label={t('back')} onPress={onClose}>
      <ArrowLeft />
    </Button>
  )
  if (!isWon)
    return (
      <ClosingCard label={t('title')} class="unshared-card" onClose={onClose}>
        <Picture name="trophy" />
        <p>{t('winFirst')}</p>
        <div class="row">
          {back}
          <Button class="big" look="green" first onPress={onTry}>
            <PlayIcon /> {t('try')}
          </Button>
        </div>
      </ClosingCard>
    )
  const code = codeOf(sheet)
  const groups = code.split('-')
  const link = webAddress && linkTo(webAddress, code)
  const shelf = classShelf()
  const isShelved = shelf?.some((shelved) => shelved.code === code)
  const news =
    isCopied === null
      ? isShelved
        ? 'shelved'
        : isOffered
          ? 'offered'
          : null
      : isCopied
        ? 'copied'
        : 'notCopied'
  return (
    <ClosingCard label={t('title')} class="share-card" onClose={onClose}>
      <h2>
        <NameTag name={sheet.name} />
      </h2>
      <QrCode text={link || code} label={t('scan')} />
      <div class="share-words">
        <p role="status">{t(news ?? (groups.length > MOST_GROUPS_SHOWN ? 'tooLongToType' : 'how'))}</p>
        {groups.length <= MOST_GROUPS_SHOWN && (
          <ol
            class="code-groups"
            aria-label={t('code')}
            data-quiet
            data-many={groups.length > MOST_GROUPS_SHOWN / 2 || undefined}
          >
            {groups.map((group, at) => (
              <li key={at}>{group}</li>
            ))}
          </ol>
        )}
      </div>
      <div class="row">
        {back}
        <Button look="blue" first onPress={() => void copyText(link || code).then(setCopied)}>
          <Copy /> {t(link ? 'copyLink' : 'copyCode')}
        </Button>
        {shelf && (
          <Button
            look="green"
            disabled={isOffered || isShelved}
            onPress={() => (draft.offer(), setCopied(null))}
          >
            {isOffered || isShelved ? <Check /> : <Send />} {t('offer')}
          </Button>
        )}
      </div>
    </ClosingCard>
  )
}
