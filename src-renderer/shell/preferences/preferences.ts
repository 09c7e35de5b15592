// The language, sound and way of playing that are in force: the child's own, or else the station's.
import { batch, computed, effect, signal } from '@preact/signals'
import { access } from '#engine/access.ts'
import type { Speakers } from '#engine/audio/speakers.ts'
import { usualAccess, type AccessChoices } from '#shared/access.ts'
import type { Language } from '#shared/text/language.ts'
import { languages, offerPacks, showLanguage, showsBoth, systemLanguage } from '#ui/language.ts'
import { isBoard, mediaSignal } from '#ui/screen-size.ts'
import type { Navigation } from '../navigation/navigation.ts'
import type { StationClient } from '../session/station-client.ts'

const prefersLessMotion = mediaSignal('(prefers-reduced-motion: reduce)')

export class Preferences {
  /** Chosen before anyone has signed in. It passes to a new player or a guest, and then lapses. */
  readonly chosenLanguage = signal<Language | null>(null)
  readonly #chosenAccess = signal<AccessChoices>({})

  constructor(
    private readonly navigation: Navigation,
    { overview, report, call, host }: StationClient,
    speakers: Speakers,
    launchedIn: Language | undefined,
  ) {
    computed(() => JSON.stringify(overview.value.packs)).subscribe(() =>
      offerPacks(overview.peek().packs ?? [], (language) => call('packMessages', { language })),
    )
    effect(() => {
      const profile = navigation.visit?.profile.value
      const { settings } = overview.value
      // A choice may name a pack that another station has.
      const firstHere = (...chosen: (Language | null | undefined)[]) =>
        chosen.find((code) => code && languages.value.includes(code)) ?? systemLanguage()
      const own = firstHere(profile?.language, this.chosenLanguage.value, launchedIn, settings.language)
      showLanguage(own, firstHere(settings.language)).catch(report)
      host.keepLanguage?.(own)
      speakers.muted.value = profile?.muted ?? false
      speakers.volume.value = settings.volumeCap / 100
      const chosen = {
        ...usualAccess(profile?.grade ?? null, prefersLessMotion.value),
        ...settings.access,
        ...(profile?.access ?? this.#chosenAccess.value),
      }
      access.value = { ...chosen, lowReach: chosen.lowReach && isBoard.value }
    })
  }

  chooseAccess(choices: AccessChoices): void {
    const { visit } = this.navigation
    if (visit) visit.changeProfile({ access: { ...visit.profile.peek().access, ...choices } })
    else this.#chosenAccess.value = { ...this.#chosenAccess.peek(), ...choices }
  }

  setLanguage(chosen: Language | null): void {
    const { visit } = this.navigation
    if (visit) visit.changeProfile({ language: chosen })
    else this.chosenLanguage.value = chosen
  }

  /** A child who needed low reach or a switch to sign in will need it to play. */
  carryIntoVisit(): void {
    if (Object.keys(this.#chosenAccess.peek()).length > 0) this.chooseAccess(this.#chosenAccess.peek())
  }

  forget(): void {
    batch(() => {
      this.chosenLanguage.value = null
      showsBoth.value = false
      this.#chosenAccess.value = {}
    })
  }
}
