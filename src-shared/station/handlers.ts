// What each call of the contract does.
import type { Handlers } from '../contract.ts'
import type { Backups } from './backup/backups.ts'
import { afterAnswer, afterSaving, afterWorking } from '../documents/activity-changes.ts'
import { withEdits } from '../documents/player-documents.ts'
import { courseworkHandlers } from './coursework/handlers.ts'
import { assignmentOf } from './coursework/work-set.ts'
import { diagnostics } from './diagnostics.ts'
import type { Gate } from './auth/gate.ts'
import { scoreTable, withScore } from './players/high-scores.ts'
import type { LanguagePacks } from './language-packs.ts'
import type { Linking } from './linking.ts'
import { Outside } from './outside.ts'
import { hashPin, newRecoveryCode, NO_PIN_OPENS } from './auth/pin.ts'
import { cardOf } from '../documents/player.ts'
import type { StationPorts } from './ports.ts'
import type { Records } from './storage/records.ts'
import { registerHandlers } from './players/register.ts'
import { RefusedError } from './trouble.ts'
import type { Visits } from './visits/visits.ts'

const MIGRATED_AT_A_TIME = 20

/** For a call that gives nothing back. */
const quietly =
  <Input>(act: (input: Input) => unknown) =>
  async (input: Input) => {
    await act(input)
    return null
  }

export function createHandlers(
  records: Records,
  gate: Gate,
  visits: Visits,
  linking: Linking,
  packs: LanguagePacks,
  ports: StationPorts,
): Handlers {
  let backups: Backups | undefined
  /** Only a grown-up needs their code, so it is not loaded before the shelf. */
  const backupCalls = async () =>
    (backups ??= (await import('./backup/backups.ts')).backupHandlers(records, ports, () => visits.moment))
      .handlers

  function lock(): void {
    gate.lock()
    backups?.forget()
    linking.links?.endOrders()
  }

  const forSignedIn = <Input extends { id: string }>(act: (input: Input) => unknown) =>
    quietly((input: Input) => {
      visits.needSignedIn(input.id)
      return act(input)
    })

  const register = registerHandlers(records, ports)

  return {
    ...register,
    backUp: async (input) => (await backupCalls()).backUp(input),
    forgetBackups: quietly(() => backups?.forget()),
    addBackup: async (input) => (await backupCalls()).addBackup(input),
    previewBackups: async () => (await backupCalls()).previewBackups(),
    previewBackup: async (input) => (await backupCalls()).previewBackup(input),
    ...linking.handlers(gate),
    ...courseworkHandlers(records, visits, linking, ports),
    register: () => ({ ...register.register(), ...linking.ownership }),
    enrol: (input) => (linking.needOwnRegister(), register.enrol(input)),
    putClass: (input) => (linking.needOwnRegister(), register.putClass(input)),
    shelve: (input) => (linking.needOwnRegister(), register.shelve(input)),
    promoteClass: (input) => (linking.needOwnRegister(), register.promoteClass(input)),
    deleteClass: (input) => (linking.needOwnRegister(), register.deleteClass(input)),
    restoreBackup: async (input) => (linking.needOwnRegister(), (await backupCalls()).restoreBackup(input)),
    editPlayer: (edit) => (linking.needOwnRegister(edit.id), register.editPlayer(edit)),
    deletePlayer: (who) => (linking.needOwnRegister(who.id), register.deletePlayer(who)),
    setRotation(rotation) {
      if (rotation?.assignment) linking.needOwnRegister()
      return register.setRotation(rotation)
    },
    visitNow: ({ id }) => visits.afresh(id),
    overview() {
      const { settings, pin, players, classes, rotation, toMigrate } = records.station
      const { doors } = visits
      const setByTeacher = Object.keys(records.setByTeacher).map((key) =>
        key === 'gamesOff' ? 'games' : key,
      )
      return {
        // A station whose file cannot be read, or that has a PIN, is not offered to whoever walks up.
        settings:
          records.standingIn || ((pin || records.isShut) && !settings.mode)
            ? { ...settings, mode: 'just-play' }
            : settings,
        hasPin: pin !== null,
        ...(pin?.hash === NO_PIN_OPENS.hash && { isPinLost: true }),
        ...(toMigrate.length > 0 && { toMigrate: toMigrate.length }),
        ...(linking.hasJoined && { isLinked: true }),
        locked: [...new Set([...Object.keys(records.policy), ...setByTeacher])],
        ...(setByTeacher.length > 0 && {
          lockedByTeacher: setByTeacher.filter((key) => !(key in records.policy)),
        }),
        policyMistakes: ports.policy?.mistakes ?? [],
        ...(packs.listed.length > 0 && { packs: packs.listed }),
        ...(packs.refused.length > 0 && { refusedPacks: packs.refused }),
        doors,
        players: doors.saved ? players.map(cardOf) : [],
        classes: doors.saved ? classes.map(({ id, name }) => ({ id, name })) : [],
        rotation: rotation && { game: rotation.game, waiting: rotation.waiting },
      }
    },
    createPlayer: (profile) => visits.createPlayer(profile),
    beginVisit(who) {
      lock()
      return visits.begin(who)
    },
    joinVisit: (who) => visits.join(who),
    beginClass({ ids }) {
      lock()
      return visits.beginClass(ids)
    },
    canSpeak: (languages) => new Outside(() => ports.voice?.among(languages) ?? []),
    packMessages: ({ language }) => packs.messagesOf(language),
    loadLanguagePack: ({ text }) => packs.load(text),
    removeLanguagePack: quietly(({ language }) => packs.remove(language)),
    speak: ({ text, language }) => new Outside(() => ports.voice?.speak(text, language) ?? null),
    keepPlace: quietly((place) => visits.keepPlace(place)),
    resumeVisit() {
      lock()
      return visits.resume()
    },
    rest: quietly(
      () =>
        !visits.isUnderWay &&
        !gate.isAttended &&
        !gate.isWatching &&
        !records.files.trouble.unsaved &&
        ports.updater.rest(),
    ),
    updateStatus: () => ports.updater.status(),
    checkForUpdate: quietly(() => ports.updater.check()),
    installUpdate: quietly(() => ports.updater.install()),
    saveDiagnostics: ({ fileName, page }) =>
      new Outside(async () =>
        ports.saveFile(fileName, await diagnostics(records, ports, page, linking.counts)),
      ),
    passTime: quietly((time) => visits.pass(time)),
    endVisit: quietly(() => visits.end()),
    callNext: quietly(({ later }) => visits.callNext(later)),
    changeProfile: forSignedIn(({ id, profile: { name: _name, picture: _picture, grade, ...chosen } }) =>
      // A pupil's grade is their teacher's to change.
      records.changePlayer(id, (before) => {
        const isPupil = records.station.classOf(before.details.values.classId) !== null
        return withEdits(before, { ...chosen, ...(!isPupil && { grade }) }, ports.now())
      }),
    ),
    saveGame: forSignedIn(({ id, ...saved }) =>
      records.changePlayer(id, ({ activities }) => ({
        activities: afterSaving(activities, saved, visits.momentFor(id)),
      })),
    ),
    recordAnswer: forSignedIn(async ({ id, answer }) => {
      await records.changePlayer(id, (player) => {
        const [moment, set] = [visits.momentFor(id), assignmentOf(records, player)]
        const activities = afterAnswer(player.activities, answer, moment)
        return { activities: set ? afterWorking(activities, set.stamp, answer.right, moment) : activities }
      })
      await linking.links?.answered(id, answer)
    }),
    async migrate() {
      await records.migrate(MIGRATED_AT_A_TIME)
      return { left: records.station.toMigrate.length }
    },
    postScore: forSignedIn(async ({ id, game, score }) => {
      const { grade } = (await records.playerFile(id)).details.values
      const highScores = withScore(records.station.highScores, { game, grade, player: id, score })
      // The station's file grows with its players, so it is left alone unless a table has changed.
      const table = (all: typeof highScores) => JSON.stringify(scoreTable(all, { game, grade }))
      if (table(highScores) !== table(records.station.highScores)) records.changeStation({ highScores })
    }),
    scores(table) {
      const { highScores, players } = records.station
      return scoreTable(visits.doors.saved ? highScores : [], table).flatMap(({ player: id, score }) =>
        players.filter((listing) => listing.id === id).map((listing) => ({ player: cardOf(listing), score })),
      )
    },
    // Every call ends with a flush, and every guarded one keeps the gate open, so these have nothing else to do.
    retrySaves: () => null,
    stayOpen: () => null,
    reportFault: quietly(({ kind, frames }) => ports.log(`page fault: ${kind} ${frames.join(' ')}`)),
    unlock: ({ pin }) => gate.unlock('pin', pin),
    recover: ({ code }) => gate.unlock('recoveryCode', code),
    lock: quietly(lock),
    admit: quietly(() => visits.admit()),
    extendVisit: ({ minutes }) => visits.extend(minutes),
    async setPin({ pin }) {
      if (records.policy.pinHash) throw new RefusedError('set-by-policy')
      const code = pin && newRecoveryCode(ports.secrets)
      const [pinHash, codeHash] = await Promise.all(
        [pin, code].map(async (secret) => (secret ? hashPin(secret, ports.secrets) : null)),
      )
      records.changeStation({ pin: pinHash ?? null, recoveryCode: codeHash ?? null })
      return { recoveryCode: code }
    },
    changeSettings: quietly((settings) => {
      records.changeSettings(settings)
      ports.settingsChanged(records.station.settings)
    }),
    visitTotals: () => records.visits.totals,
    saveFile: ({ fileName, text }) => new Outside(() => ports.saveFile(fileName, text)),
    print: ({ pdfName }) => new Outside(() => ports.print(pdfName)),
    readClipboard: () => new Outside(() => ports.readClipboard()),
    leave: quietly(() => ports.leave()),
  }
}
