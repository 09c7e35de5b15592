import { cleanup, render, screen } from '@testing-library/preact'
import { h } from 'preact'
import { afterEach, expect, test } from 'vitest'
import { scanQr } from '../../tests/driver/scan-qr.ts'
import { QrCode } from './qr-code.tsx'

afterEach(cleanup)

test.each(['https://school.example/play/?work=1a2b', 'Año <b>3</b>', 'x'.repeat(400)])(
  'a code scans as its text: %#',
  (text) => {
    render(h(QrCode, { text, label: 'Scan to join' }))
    expect(scanQr(screen.getByRole('img', { name: 'Scan to join' }))).toBe(text)
  },
)

test('a code keeps four blank modules round itself', () => {
  render(h(QrCode, { text: 'A', label: 'Scan' }))
  const code = screen.getByRole('img')
  expect(code.getAttribute('viewBox')).toBe('0 0 29 29')
  expect(code.querySelector('path')?.getAttribute('d')).toMatch(/^M4 4h7/)
})
