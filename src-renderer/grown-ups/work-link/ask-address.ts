import * as v from 'valibot'
import { AddressSchema } from '#shared/sync/address.ts'
import { translator } from '#ui/language.ts'
import type { AreaState } from '../area/area-state.ts'
import { askFreeText } from '../area/free-text.tsx'
import { workLinkMessages } from '../area/messages.ts'

const t = translator(workLinkMessages)
const LONGEST = 600

/** As people type one, or copy it from a browser that has a game open. */
const read = (typed: string) =>
  v.safeParse(AddressSchema, typed.replace(/[?#].*/s, '').replace(/^(?![a-z]+:\/)/i, 'https://'))

/** An empty answer forgets it. */
export const askAddress = (area: AreaState, text: string, onDone: (address: string | undefined) => void) =>
  askFreeText(area, {
    title: t('address'),
    about: t('addressAbout'),
    text,
    most: LONGEST,
    faultIn: (typed) => (typed === '' || read(typed).success ? null : t('badAddress')),
    onDone(typed) {
      const address = read(typed)
      onDone(address.success ? address.output : undefined)
    },
  })
