// The errors that children really make, each with a hint aimed at it. Saves tally them by these ids.
import { defineMessages } from '../messages.ts'

export const misconceptionHints = defineMessages({
  en: {
    miscounted: 'So close! Touch each one just once as you count.',
    'counted-the-start': 'Don’t count the number you start on. Count the jumps.',
    'digits-reversed': 'In a teen number, the 1 for ten comes first.',
    'added-instead': 'Look at the sign again. Should the answer be bigger?',
    'subtracted-instead': 'Look at the sign again. The parts go together.',
    'carry-dropped': 'A column made ten or more. Carry it to the next one.',
    'smaller-from-larger': 'When the top digit is too small, trade from the next column.',
    'borrow-forgotten': 'After you trade, the next column has one less.',
    'both-columns-to-ten': 'The ones make a new ten. Count that ten too.',
    'equals-means-answer': 'Both sides of = must be worth the same.',
    'factors-added': 'Times means equal groups, not one plus the other.',
    'one-group-off': 'So close! Check how many groups there are.',
    'part-not-multiplied': 'Multiply every part: the tens and the ones.',
    'point-misplaced': 'Your digits are right. Check what each place is worth.',
    'places-not-lined-up': 'Line up the decimal points first.',
    'decimals-as-wholes': 'Ten tenths make one whole. Carry it over the point.',
    'zero-appended': 'A zero at the end of a decimal changes nothing. Move the digits.',
    'sign-mistaken': 'The size is right. Is it above or below zero?',
    'signs-ignored': 'Picture the number line. Which way do you move?',
  },
  es: {
    miscounted: '¡Casi! Toca cada dibujo una sola vez al contar.',
    'counted-the-start': 'No cuentes el número donde empiezas. Cuenta los saltos.',
    'digits-reversed': 'Del once al diecinueve, el 1 de la decena va primero.',
    'added-instead': 'Mira otra vez el signo. ¿Debe salir un número mayor?',
    'subtracted-instead': 'Mira otra vez el signo. Las partes se juntan.',
    'carry-dropped': 'Una columna dio diez o más. Lleva a la siguiente.',
    'smaller-from-larger': 'Si la cifra de arriba no alcanza, pide a la siguiente columna.',
    'borrow-forgotten': 'Después de pedir, la siguiente columna tiene uno menos.',
    'both-columns-to-ten': 'Las unidades forman otra decena. Cuéntala también.',
    'equals-means-answer': 'Los dos lados del = deben valer lo mismo.',
    'factors-added': 'Multiplicar es juntar grupos iguales, no sumar los dos números.',
    'one-group-off': '¡Casi! Revisa cuántos grupos hay.',
    'part-not-multiplied': 'Multiplica cada parte: las decenas y las unidades.',
    'point-misplaced': 'Las cifras están bien. Revisa cuánto vale cada lugar.',
    'places-not-lined-up': 'Primero alinea los puntos decimales.',
    'decimals-as-wholes': 'Diez décimos forman un entero. Llévalo al otro lado del punto.',
    'zero-appended': 'Un cero al final de un decimal no cambia nada. Mueve las cifras.',
    'sign-mistaken': 'El tamaño está bien. ¿Es mayor o menor que cero?',
    'signs-ignored': 'Imagina la recta numérica. ¿Hacia dónde te mueves?',
  },
})

export type Misconception = keyof typeof misconceptionHints.catalogs.en
