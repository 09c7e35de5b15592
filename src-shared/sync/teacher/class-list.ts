// The class's signed document: who is in it, their work and its settings.
import * as v from 'valibot'
import { daysOf } from '../../documents/activity-views.ts'
import { stampAfter } from '../../documents/clock.ts'
import type { PlayerDocuments } from '../../documents/player-documents.ts'
import type { Listing } from '../../documents/player.ts'
import { courseworkFor } from '../../station/coursework/work-set.ts'
import { pupilOf } from '../children.ts'
import { ClassSettingsSchema, type Taught } from '../link-file.ts'
import type { Entry, LinkedStation } from '../linked-station.ts'
import type { Database, Stored } from '../protocol/database.ts'
import type { Revisions } from '../revisions.ts'
import { CLASS, IDS, type ContentsOf, type Pupil } from '../sealed/contents.ts'
import { enclose, openEnvelope } from '../sealed/envelopes.ts'
import { identityOf } from '../sealed/sealing.ts'
import { TIMINGS } from '../timings.ts'
import type { Server } from './server.ts'

/** In one turn, so that a child at this station never waits long for a save. */
const FILES_AT_A_TIME = 5

const textOf = ({ version: _version, ...contents }: ContentsOf<typeof CLASS>) => JSON.stringify(contents)

export class ClassList {
  /** Null for one whose file cannot be read. */
  readonly #pupils = new Map<string, { pupil: Pupil; today: number; right: number } | null>()
  /** As the server has it. */
  #sent: { version: number; text: string }
  #made: { from: unknown[]; text: string } | null = null
  #changes = 0
  #repairedAt = -Infinity
  #needsRepair = false
  /** It goes out at each start, since this folder and the server's may both be older than what devices hold. */
  #hasPublished = false

  constructor(
    private readonly station: LinkedStation,
    private readonly entry: Entry<Taught>,
    private readonly server: Server,
    private readonly revisions: Revisions,
  ) {
    this.#sent = { version: entry.value.version, text: '' }
  }

  /** A class that has been deleted has nobody in it. */
  has({ classId }: Pick<Listing, 'classId'>): boolean {
    const { classOf } = this.station.records.station
    const shared = this.entry.value.classId
    return shared === null
      ? classOf(classId) === null
      : classOf(shared) !== null && classOf(classId) === classOf(shared)
  }

  get members(): Listing[] {
    const { players, classOf } = this.station.records.station
    const shared = this.entry.value.classId
    const shown = classOf(shared)
    return shared !== null && shown === null ? [] : players.filter(({ classId }) => classId === shown)
  }

  get isBehind(): boolean {
    return !this.#hasPublished || this.#made?.text !== this.#sent.text
  }

  rightToday(id: string): number {
    const known = this.#pupils.get(id)
    return known?.today === this.station.visits.moment.today ? known.right : 0
  }

  note(player: PlayerDocuments): void {
    const { today } = this.station.visits.moment
    const pupil = pupilOf(player)
    if (JSON.stringify(pupil) !== JSON.stringify(this.#pupils.get(player.id)?.pupil)) this.#changes++
    this.#pupils.set(player.id, { pupil, today, right: daysOf(player.activities)[today]?.[1] ?? 0 })
  }

  hear(doc: Stored | null, isLive: boolean): void {
    const { id: database, keys, identity } = this.entry.value
    const opened = doc && openEnvelope({ database, keys }, doc, CLASS, identityOf(identity).signer())
    const found = opened?.kind === 'good' ? opened.value : null
    const isLatest = found !== null && found.version >= this.#sent.version
    this.#sent = isLatest ? { version: found.version, text: textOf(found) } : { ...this.#sent, text: '' }
    this.#needsRepair = isLive
  }

  forget(): void {
    this.#sent.text = ''
  }

  /** Gives the time until it should be asked again. */
  async publish(database: Database): Promise<number> {
    const { records, ports, network } = this.station
    const unread = this.members.filter(({ id }) => !this.#pupils.has(id)).slice(0, FILES_AT_A_TIME)
    if (unread.length > 0) {
      await this.station.inTurn(async () => {
        for (const { id } of unread) this.#pupils.set(id, null)
        await records.fromFiles(
          unread.map(({ id }) => id),
          (file) => this.note(file),
        )
      })
      return 0
    }

    const { players, classDocuments, deletions, settings } = records.station
    const from = [
      players,
      classDocuments,
      deletions,
      records.coursework.value,
      this.#changes,
      JSON.stringify([settings, this.server.addresses, this.entry.value.hubId]),
    ]
    if (this.#made?.from.every((part, at) => part === from[at]) && !this.isBehind) return Infinity
    const contents = v.parse(CLASS.schema, this.#contents(stampAfter(this.#sent.version, ports.now())))
    const text = textOf(contents)
    this.#made = { from, text }
    if (!this.isBehind) return Infinity
    if (this.#needsRepair) {
      const wait = TIMINGS.repair - Math.abs(ports.steadyNow() - this.#repairedAt)
      if (wait > 0) return wait
      this.#repairedAt = ports.steadyNow()
    }
    const { keys, identity } = this.entry.value
    const { sign } = identityOf(identity)
    await this.revisions.overwrite(database, [
      enclose(network, { database: database.name, keys }, IDS.class, CLASS, contents, sign),
    ])
    this.#sent = { version: contents.version, text }
    this.#needsRepair = false
    this.#hasPublished = true
    await this.station.inTurn(() => this.entry.change({ version: contents.version }))
    return Infinity
  }

  #contents(version: number): ContentsOf<typeof CLASS> {
    const { classes, classDocuments, classOf, deletions, settings } = this.station.records.station
    const { classId, hubId } = this.entry.value
    const shown = classOf(classId)
    const pupils = this.members.flatMap(({ id }) => this.#pupils.get(id)?.pupil ?? [])
    return {
      version,
      name: classes.find(({ id }) => id === shown)?.name ?? '',
      classes: Object.fromEntries(Object.entries(classDocuments).filter(([id]) => classOf(id) === shown)),
      pupils,
      deletions,
      coursework: courseworkFor(this.station.records, pupils),
      // Whatever the teacher's own laptop is set up as, a class's devices are a classroom's.
      settings: v.parse(ClassSettingsSchema, {
        ...settings,
        mode: settings.mode ?? 'just-play',
        ...(classId !== null && { mode: 'classroom', players: 'class-list' }),
      }),
      addresses: this.server.addresses,
      hubId,
    }
  }
}
