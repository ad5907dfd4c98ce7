#!/usr/bin/env python3
"""Write the game's sound effects as 22.05 kHz 16-bit mono WAV files.

Usage: python3 synthesise.py OUTPUT_DIR

Every run writes the same bytes: the only noise comes from a seeded generator.
"""

import argparse
import math
import random
import struct
import sys
import wave
from pathlib import Path
from typing import Dict, List, Sequence, Tuple

RATE = 22050
ATTACK = 0.006  # Seconds. A faster start is heard as a click.
RELEASE = 0.04

Samples = List[float]
# Each partial is a multiple of the fundamental and its share of the level.
Timbre = Sequence[Tuple[float, float]]

PURE: Timbre = ((1, 1.0),)
MELLOW: Timbre = ((1, 1.0), (2, 0.35), (3, 0.12))
CHIME: Timbre = ((1, 1.0), (2, 0.22), (4, 0.08))

# Pitches in hertz.
G3, A3, C4, E4, F4, G4 = 196.00, 220.00, 261.63, 329.63, 349.23, 392.00
C5, E5, G5, C6 = 523.25, 659.26, 783.99, 1046.50


def ramp(seconds: float) -> Samples:
    """Rise smoothly from 0 towards 1."""
    count = round(seconds * RATE)
    return [0.5 - 0.5 * math.cos(math.pi * i / count) for i in range(count)]


def envelope(seconds: float, attack: float = ATTACK) -> Samples:
    """Swell, then die away, starting and ending at exactly zero."""
    count = round(seconds * RATE)
    levels = [math.exp(-4.5 * i / count) for i in range(count)]
    for i, gain in enumerate(ramp(attack)):
        levels[i] *= gain
    for i, gain in enumerate(ramp(RELEASE)):
        levels[-1 - i] *= gain
    return levels


def tone(hertz: float, seconds: float, timbre: Timbre, glide: float = 1.0) -> Samples:
    """A struck note whose pitch slides to `glide` times its starting value."""
    levels = envelope(seconds)
    step = math.tau * hertz / RATE
    slide = math.pow(glide, 1 / len(levels))
    samples = []
    phase = 0.0
    for level in levels:
        value = 0.0
        for multiple, share in timbre:
            value += share * math.sin(multiple * phase)
        samples.append(level * value)
        phase += step
        step *= slide
    return samples


def noise(seconds: float, start_hertz: float, end_hertz: float, attack: float) -> Samples:
    """A wash of noise, peaking at 1, through a low-pass filter with a sliding cut-off."""
    generator = random.Random(1)
    levels = envelope(seconds, attack)
    samples = []
    first = second = 0.0
    for i, level in enumerate(levels):
        cutoff = start_hertz * math.pow(end_hertz / start_hertz, i / len(levels))
        smoothing = 1 - math.exp(-math.tau * cutoff / RATE)
        first += smoothing * (2 * generator.random() - 1 - first)
        second += smoothing * (first - second)
        samples.append(level * second)
    return normalise(samples, 1.0)


def bubble(hertz: float) -> Samples:
    """A short blip that rises in pitch, like a drop falling into water."""
    return tone(hertz, 0.11, PURE, glide=2.2)


def normalise(samples: Samples, peak: float) -> Samples:
    """Scale the samples so that the largest reaches `peak`."""
    gain = peak / max(max(samples), -min(samples))
    return [gain * sample for sample in samples]


def mix(peak: float, *layers: Tuple[float, float, Samples]) -> Samples:
    """Add up (start in seconds, gain, samples) layers, reaching `peak` of full scale."""
    total = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in layers)
    for start, gain, samples in layers:
        for i, sample in enumerate(samples, round(start * RATE)):
            total[i] += gain * sample
    return normalise(total, peak)


def effects() -> Dict[str, Samples]:
    """Every effect, by file name without the extension."""
    return {
        # A plop, spray and two droplets.
        "miss": mix(
            0.32,
            (0.00, 0.8, bubble(330)),
            (0.02, 1.0, noise(0.50, 2600, 800, attack=0.04)),
            (0.17, 0.25, bubble(720)),
            (0.28, 0.15, bubble(940)),
        ),
        # A round thump, with enough overtones to carry on laptop speakers.
        "hit": mix(
            0.48,
            (0.00, 1.0, tone(220, 0.36, MELLOW, glide=0.35)),
            (0.00, 0.7, noise(0.40, 1300, 200, attack=ATTACK)),
        ),
        # A deeper thump, then a slide down among bubbles.
        "sunk": mix(
            0.50,
            (0.00, 1.0, tone(180, 0.50, MELLOW, glide=0.35)),
            (0.00, 0.8, noise(0.90, 1100, 150, attack=0.01)),
            (0.16, 0.4, tone(G4, 0.85, MELLOW, glide=0.4)),
            (0.46, 0.30, bubble(520)),
            (0.61, 0.26, bubble(430)),
            (0.77, 0.21, bubble(350)),
            (0.94, 0.16, bubble(280)),
        ),
        # Two bright notes going up.
        "right": mix(0.32, (0.00, 0.8, tone(G5, 0.22, CHIME)), (0.08, 1.0, tone(C6, 0.34, CHIME))),
        # Two low notes going down: a shrug rather than a buzzer.
        "wrong": mix(0.30, (0.00, 1.0, tone(C4, 0.20, MELLOW)), (0.12, 1.0, tone(A3, 0.30, MELLOW))),
        # A major arpeggio that lands on its chord.
        "win": mix(
            0.45,
            (0.00, 0.8, tone(C5, 0.35, CHIME)),
            (0.11, 0.8, tone(E5, 0.35, CHIME)),
            (0.22, 0.8, tone(G5, 0.35, CHIME)),
            (0.36, 0.8, tone(C6, 0.78, CHIME)),
            (0.36, 0.4, tone(E5, 0.78, CHIME)),
            (0.36, 0.4, tone(C4, 0.78, MELLOW)),
        ),
        # A slow descent that still ends at rest.
        "lose": mix(
            0.34,
            (0.00, 0.9, tone(G4, 0.36, MELLOW)),
            (0.17, 0.9, tone(F4, 0.36, MELLOW)),
            (0.34, 0.9, tone(E4, 0.36, MELLOW)),
            (0.54, 0.9, tone(C4, 0.60, MELLOW)),
            (0.54, 0.4, tone(G3, 0.60, MELLOW)),
        ),
    }


def write_wav(path: Path, samples: Samples) -> None:
    """Write samples between -1 and 1 as 16-bit mono PCM."""
    with path.open("wb") as file, wave.open(file, "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(2)
        output.setframerate(RATE)
        # The wave module takes native byte order and stores little-endian.
        output.writeframes(struct.pack(f"={len(samples)}h", *(round(32767 * sample) for sample in samples)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the Pencil Games sound effects as WAV files.")
    parser.add_argument("output_dir", metavar="OUTPUT_DIR", type=Path, help="created if it does not exist")
    directory: Path = parser.parse_args().output_dir
    try:
        directory.mkdir(parents=True, exist_ok=True)
        for name, samples in effects().items():
            write_wav(directory / f"{name}.wav", samples)
    except OSError as error:
        sys.exit(f"{parser.prog}: cannot write the sounds: {error}")


if __name__ == "__main__":
    main()
