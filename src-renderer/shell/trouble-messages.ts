import { defineMessages, type MessageValues } from '#shared/messages.ts'

export const troubleMessages = defineMessages({
  en: {
    ok: 'OK',
    unsaved:
      'Not saved yet: {cause, select, full {the disk is full} forbidden {this computer does not allow saving} newer {a newer Playshelf owns this save} unverified {the save could not be read back} other {the disk did not answer}}. Still trying. Please tell a grown-up.',
    restored: 'A damaged save was set aside, and its last good copy was brought back.',
    lost: 'A save and its spare copy were both damaged. They were set aside for a grown-up.',
    'newer-version':
      'A save here was made by a newer Playshelf, and has been left as it is. Update Playshelf to use it.',
    unreachable: 'The saves on this computer cannot be read just now. Nothing has been changed.',
    'game-set-aside':
      'Your progress in this game could not be read. It was set aside, and you are starting afresh.',
    'no-such-player': 'That player is not on this computer any more.',
    'station-full': 'There is no room for another player. You can still play as a guest.',
    locked: 'The grown-ups’ area locked itself, so that was not changed.',
    'too-large': 'That was too large to save.',
    malformed: 'That could not be saved, because Playshelf made a mistake.',
    failed: 'That did not work. Please try again.',
    'no-webgl': 'This computer cannot draw 3D games: WebGL 2 is missing or turned off.',
    'game-failed': 'That game had to stop. Please try it again.',
    'cannot-start': 'Playshelf could not start. In a browser, its address must begin with https.',
    'shortcut-game': 'This shortcut asks for a game called “{value}”, which is not on the shelf.',
    'shortcut-level': 'This shortcut asks for level “{value}”, which the game does not have.',
    'shortcut-grade': 'This shortcut asks for grade “{value}”. The grades are pk, k, and 1 to 8.',
    'shortcut-lang': 'This shortcut asks for language “{value}”. The languages are en and es.',
    'shortcut-guest': 'This shortcut gives “guest” the value “{value}”, but it takes none.',
    'not-offered': 'That way in is turned off on this computer.',
    'needs-grown-up': 'A grown-up has to let you in first.',
    'wrong-password': 'Those are not the right pictures.',
    'game-off': 'That game is turned off on this computer.',
    'class-name-taken': 'There is already a class with that name.',
    'not-a-backup': 'That file is not a Playshelf backup. Nothing was changed.',
    'backup-damaged': 'That backup is damaged or incomplete. Nothing was changed.',
    'backup-newer': 'That backup is from a newer Playshelf. Update this one first. Nothing was changed.',
    'backup-too-large': 'A backup can be at most 100 MB. Back up one class at a time. Nothing was changed.',
    'no-time-left': 'That player has used all of today’s time.',
  },
  es: {
    ok: 'Listo',
    unsaved:
      'Aún no se guardó: {cause, select, full {el disco está lleno} forbidden {esta computadora no permite guardar} newer {la partida es de un Playshelf más nuevo} unverified {no se pudo leer lo guardado} other {el disco no respondió}}. Seguimos intentando. Avisa a un adulto.',
    restored: 'Se apartó una partida dañada y se recuperó su última copia buena.',
    lost: 'Una partida y su copia estaban dañadas. Se apartaron para que las vea un adulto.',
    'newer-version':
      'Aquí hay una partida de un Playshelf más nuevo, y se dejó como estaba. Actualiza Playshelf para usarla.',
    unreachable: 'Ahora no se pueden leer las partidas de esta computadora. No se cambió nada.',
    'game-set-aside': 'No se pudo leer tu avance en este juego. Se apartó, y empiezas de nuevo.',
    'no-such-player': 'Ese jugador ya no está en esta computadora.',
    'station-full': 'No hay lugar para otro jugador. Puedes jugar como visitante.',
    locked: 'El área de adultos se cerró sola, así que no se hizo ese cambio.',
    'too-large': 'Eso era demasiado grande para guardarlo.',
    malformed: 'No se pudo guardar por un error de Playshelf.',
    failed: 'Eso no funcionó. Inténtalo otra vez.',
    'no-webgl': 'Esta computadora no puede dibujar juegos en 3D: WebGL 2 falta o está apagado.',
    'game-failed': 'Ese juego tuvo que parar. Inténtalo otra vez.',
    'cannot-start': 'Playshelf no pudo arrancar. En un navegador, su dirección debe empezar con https.',
    'shortcut-game': 'Este acceso pide un juego llamado “{value}”, que no está en el estante.',
    'shortcut-level': 'Este acceso pide el nivel “{value}”, que el juego no tiene.',
    'shortcut-grade': 'Este acceso pide el grado “{value}”. Los grados son pk, k y del 1 al 8.',
    'shortcut-lang': 'Este acceso pide el idioma “{value}”. Los idiomas son en y es.',
    'shortcut-guest': 'Este acceso le da a “guest” el valor “{value}”, pero no lleva ninguno.',
    'not-offered': 'Esa entrada está desactivada en esta computadora.',
    'needs-grown-up': 'Primero tiene que dejarte entrar un adulto.',
    'wrong-password': 'Esos no son los dibujos correctos.',
    'game-off': 'Ese juego está desactivado en esta computadora.',
    'class-name-taken': 'Ya hay una clase con ese nombre.',
    'not-a-backup': 'Ese archivo no es una copia de Playshelf. No se cambió nada.',
    'backup-damaged': 'Esa copia está dañada o incompleta. No se cambió nada.',
    'backup-newer': 'Esa copia es de un Playshelf más nuevo. Actualice este primero. No se cambió nada.',
    'backup-too-large': 'Una copia no puede pasar de 100 MB. Copie una clase a la vez. No se cambió nada.',
    'no-time-left': 'Ese jugador ya usó todo su tiempo de hoy.',
  },
})

export interface Notice {
  key: keyof typeof troubleMessages.catalogs.en
  values?: MessageValues
}
