// What every page of the area shares: the register, the class in hand, dialogs, files and paper.
import { batch, computed, signal } from '@preact/signals'
import type { ComponentChildren } from 'preact'
import type { Output } from '#shared/contract.ts'
import type { Check, QuestionSet } from '#shared/documents/coursework.ts'
import { fullName } from '#shared/documents/player.ts'
import { language, translator } from '#ui/language.ts'
import { csvOf } from '#shared/reports/csv.ts'
import type { Delivery } from '#shared/station/trouble.ts'
import type { AreaLock } from '../area-lock.ts'
import type { ShellServices } from '../shell-services.ts'
import { fileName } from './dates.ts'
import { areaMessages } from './messages.ts'

const t = translator(areaMessages)
const NOTICED_MS = 250

export function inOrder<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true })
  return items.toSorted((a, b) => compare(nameOf(a), nameOf(b)))
}

export class AreaState {
  readonly register = signal<Output<'register'> | null>(null)
  readonly sharing = signal<Output<'sharing'> | null>(null)
  readonly sets = signal<readonly QuestionSet[]>([])
  readonly checks = signal<readonly Check[]>([])
  /** Drawn over the whole area, and in none of its styles. */
  readonly childsView = signal<ComponentChildren>(null)
  /** One that is lasting stays when the area locks. */
  readonly dialogs = signal<readonly { view: ComponentChildren; isLasting: boolean }[]>([])
  /** Set while the PIN is being asked for again, to what happens once it is given. */
  readonly afterPin = signal<(() => void) | null>(null)
  /** The class can see the screen, so nothing but the page itself is drawn. */
  readonly isProjecting = signal(false)
  /** How the last task went. */
  readonly news = signal<{ text: string; isBad: boolean } | null>(null)
  readonly tasksRunning = signal(0)
  /** Shown in place of the screen when printing. */
  readonly paper = signal<ComponentChildren>(null)
  readonly chosenClass: ShellServices['listedClass']
  readonly classes = computed(() => inOrder(this.register.value?.classes ?? [], ({ name }) => name))
  readonly players = computed(() => inOrder(this.register.value?.players ?? [], fullName))
  /** Null for the players who are in no class. */
  readonly inHand = computed(() => {
    const [classes, chosen] = [this.classes.value, this.chosenClass.value]
    const isLoose = chosen === null && this.players.value.some(({ classId }) => classId === null)
    return isLoose ? null : (classes.find(({ id }) => id === chosen) ?? classes[0] ?? null)
  })
  readonly pupils = computed(() =>
    this.players.value.filter(({ classId }) => classId === (this.inHand.value?.id ?? null)),
  )
  readonly sharedInHand = computed(
    () =>
      this.sharing.value?.shared.find(({ classId }) => classId === (this.inHand.value?.id ?? null)) ?? null,
  )
  /** It has joined a class, whose register is kept on the teacher's station. */
  readonly hasJoined = computed(() => this.register.value?.teachersPupils !== undefined)
  readonly isLibrary = computed(() => this.services.overview.value.settings.mode === 'library')
  readonly isSchool = computed(
    () => this.services.overview.value.settings.mode === 'classroom' || this.classes.value.length > 0,
  )
  readonly call

  constructor(
    readonly services: ShellServices,
    readonly lock: AreaLock,
  ) {
    this.call = services.call
    this.chosenClass = services.listedClass
  }

  className(id: string | null): string {
    return this.classes.value.find((each) => each.id === id)?.name ?? t('noClass')
  }

  open(dialog: ComponentChildren): void {
    this.withPin(() => (this.dialogs.value = [...this.dialogs.peek(), { view: dialog, isLasting: false }]))
  }

  /** For what a teacher may do and see all lesson without the PIN. */
  openLasting(view: ComponentChildren): void {
    this.dialogs.value = [...this.dialogs.peek(), { view, isLasting: true }]
  }

  /** Shows the dialog until the work is done, if that takes long enough to notice. */
  async waitFor<Value>(work: Promise<Value>, view: ComponentChildren): Promise<Value> {
    const dialog = { view, isLasting: false }
    const timer = setTimeout(() => (this.dialogs.value = [...this.dialogs.peek(), dialog]), NOTICED_MS)
    try {
      return await work
    } finally {
      clearTimeout(timer)
      this.dialogs.value = this.dialogs.peek().filter((other) => other !== dialog)
    }
  }

  /** At once, unless the area has locked behind the live view. */
  withPin(act: () => void): void {
    if (this.lock.isLocked.peek()) this.afterPin.value = act
    else act()
  }

  readonly close = (): void => {
    this.dialogs.value = this.dialogs.peek().slice(0, -1)
  }

  tell(text: string, isBad = false): void {
    this.news.value = { text, isBad }
  }

  /** Does something that changes nothing at the station. */
  run(task: () => Promise<unknown>): void {
    this.withPin(() => {
      this.tasksRunning.value++
      void task()
        .catch(this.services.report)
        .finally(() => this.tasksRunning.value--)
    })
  }

  /** Makes a change, then shows the station as it now is. */
  change(task: () => Promise<unknown>): void {
    this.run(async () => {
      await task()
      await this.refresh()
    })
  }

  async refresh(): Promise<void> {
    const [register, sharing, { sets, checks }] = await Promise.all([
      this.call('register', null),
      this.call('sharing', null),
      this.call('coursework', null),
      this.services.refresh(),
    ])
    batch(() => {
      this.register.value = register
      this.sharing.value = sharing
      this.sets.value = inOrder(sets, ({ name }) => name)
      this.checks.value = checks
    })
  }

  delivered(delivery: Delivery): void {
    if (delivery === 'done') this.tell(t('saved'))
    else if (delivery !== 'cancelled')
      this.tell(t(delivery === 'disk-full' || delivery === 'not-allowed' ? delivery : 'notSaved'), true)
  }

  saveSheet(title: string, rows: Promise<(string | number)[][]>): void {
    this.run(async () =>
      this.delivered(
        await this.call('saveFile', { fileName: fileName(title, 'csv'), text: csvOf(await rows) }),
      ),
    )
  }

  /** With a title, as a PDF. */
  print(pages: ComponentChildren, pdfTitle: string | null): void {
    this.paper.value = pages
    this.run(async () => {
      await new Promise((drawn) => setTimeout(drawn))
      await Promise.allSettled(Array.from(document.images, (image) => image.decode()))
      // Paper is not laid out until it is printed, which is too late to fetch a script's font.
      const letters = document.querySelector('.paper')?.textContent ?? ''
      await Promise.allSettled(
        ['400 1em Andika', '700 1em Andika', '600 1em Fredoka'].map((font) =>
          document.fonts.load(font, letters),
        ),
      )
      const delivery = await this.call('print', {
        pdfName: pdfTitle === null ? null : fileName(pdfTitle, 'pdf'),
      })
      if (pdfTitle !== null) this.delivered(delivery)
      else if (delivery !== 'done' && delivery !== 'cancelled') this.tell(t('notPrinted'), true)
    })
  }
}
