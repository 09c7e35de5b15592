// A class's assignment as a link, a QR code or a flag, for devices that are not linked.
import './work-link.css'
import { Copy, Globe, QrCode as QrIcon } from 'lucide-preact'
import { workCode, workLink, type CodedWork } from '#shared/work-code.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { QrCode } from '#ui/qr-code.tsx'
import { assignmentName } from '../lists/assignment-picker.tsx'
import { copyText } from '#ui/copy-text.ts'
import { Deliver } from '../paper/deliver.tsx'
import { Dialog } from '../area/dialog.tsx'
import type { AreaState } from '../area/area-state.ts'
import { workLinkMessages } from '../area/messages.ts'
import { askAddress } from './ask-address.ts'

const t = translator(workLinkMessages)

/** Past this many characters, a code is too fine to scan from across a room. */
const LONGEST_FOR_A_PROJECTOR = 210
const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/i

interface Props {
  area: AreaState
  assignment: CodedWork
}

function Copyable({
  area,
  title,
  text,
  action,
}: Record<'title' | 'text' | 'action', string> & Pick<Props, 'area'>) {
  async function copy(): Promise<void> {
    const isCopied = await copyText(text)
    area.tell(t(isCopied ? 'copied' : 'notCopied'), !isCopied)
  }
  return (
    <div class="field copyable">
      <span class="field-title">
        {title} <code dir="ltr">{text}</code>
      </span>
      <Button aria-label={action} onPress={() => area.run(copy)}>
        <Copy /> {t('copy')}
      </Button>
    </div>
  )
}

function Poster({ work, link }: { work: string; link: string }) {
  return (
    <section class="work-poster">
      <h2>{t('poster', { work })}</h2>
      <QrCode text={link} label={t('scan')} />
      <p>{t('scan')}</p>
      <code dir="ltr">{link}</code>
    </section>
  )
}

function WorkLinkDialog({ area, assignment }: Props) {
  const { host, overview } = area.services
  const { settings } = overview.value
  const address = host === 'browser' ? location.origin + location.pathname : settings.webAddress
  const link = address && workLink(address, assignment)
  const work = assignmentName({ area, assignment, otherwise: 'ownLevel' })
  const ask = () =>
    askAddress(area, address ?? '', (webAddress) =>
      area.change(() => area.call('changeSettings', { ...settings, webAddress })),
    )
  return (
    <Dialog area={area} title={t('title', { work })}>
      <div class="work-link">
        {link ? (
          <div class="panel work-code">
            <QrCode text={link} label={t('scan')} />
          </div>
        ) : (
          <div class="panel work-code unaddressed">
            <Picture name="laptop" />
            <p>{t('needsAddress')}</p>
            <Button look="green" onPress={ask}>
              <Globe /> {t('giveAddress')}
            </Button>
          </div>
        )}
        <div class="stack">
          <p>{t('about')}</p>
          {link && LOOPBACK.test(link) && <p class="problem">{t('onlyHere')}</p>}
          {link && link.length > LONGEST_FOR_A_PROJECTOR && <p class="problem">{t('tooFine')}</p>}
          {link && <Copyable area={area} title={t('link')} text={link} action={t('copyLink')} />}
          <Copyable
            area={area}
            title={t('flag')}
            text={`--work ${workCode(assignment)}`}
            action={t('copyFlag')}
          />
          {link && (
            <div class="tools">
              {host === 'desktop' && (
                <Button onPress={ask}>
                  <Globe /> {t('changeAddress')}
                </Button>
              )}
              <Deliver area={area} title={t('fileName')} pages={() => <Poster work={work} link={link} />} />
            </div>
          )}
        </div>
      </div>
    </Dialog>
  )
}

export function WorkLinkButton(props: Props) {
  return (
    <Button aria-label={t('open')} onPress={() => props.area.open(<WorkLinkDialog {...props} />)}>
      <QrIcon /> <span>{t('qrCode')}</span>
    </Button>
  )
}
