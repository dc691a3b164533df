"""The Sound button, and the Web Audio synthesizer behind it. Every visit starts silent."""

from random import Random
from typing import Any

from spades.app.pacing import sounds
from spades.app.pacing.picture import Picture
from spades.app.pacing.scenes import TRIUMPHS, SceneMemory
from spades.app.pacing.sounds import Sound, Voice
from spades.app.play.game import Game
from spades.engine.moves import Pass, Play
from spades.ui.browser.dom import window
from spades.ui.core.actions import Action
from spades.ui.core.controls import Control, offer
from spades.ui.core.page import Page

_SILENCE = 0.001  # an exponential fade can't reach zero
_NOISE_SAMPLES = 16384
# With Speed off several cards fall at once, and their sounds would add up to a bang.
_SHORTEST_GAP = 0.06
_SOUND = Action("sound")

offer(
    Control(
        "toolbar",
        80,
        _SOUND,
        "Sound",
        lambda picture: "sound" if picture.has_sound else "muted",
        lambda picture: picture.game,
        is_pressed=lambda picture: picture.has_sound,
    )
)


class Synthesizer:
    """Plays sounds. Create it in a click's handler, since a browser allows audio only then."""

    def __init__(self) -> None:
        from pyodide.ffi import to_js

        self._context = context = window.AudioContext.new()
        self._output: Any = None
        self._last_played: dict[Sound, float] = {}
        self._noise = context.createBuffer(1, _NOISE_SAMPLES, context.sampleRate)
        random = Random(0).random
        samples = to_js([random() * 2 - 1 for _ in range(_NOISE_SAMPLES)])
        self._noise.copyToChannel(window.Float32Array.new(samples), 0)

    def play(self, sound: Sound, delay: float = 0) -> None:
        context = self._context
        # A phone call or a locked screen can also suspend the context.
        if self._output is None or context.state != "running":
            context.resume()
        if self._output is None:
            self._output = context.createGain()
            self._output.connect(context.destination)
        start = context.currentTime + delay
        if abs(start - self._last_played.get(sound, -1)) >= _SHORTEST_GAP:
            self._last_played[sound] = start
            for voice in sound:
                self._schedule(voice, start + voice.start)

    def silence(self) -> None:
        """Cut off everything that is sounding or scheduled, so that it never resumes."""
        if self._output is not None:
            self._output.disconnect()
            self._output = None
            self._last_played.clear()
            self._context.suspend()

    def _schedule(self, voice: Voice, start: float) -> None:
        context = self._context
        tone, envelope = context.createBiquadFilter(), context.createGain()
        if voice.wave == "noise":
            source = context.createBufferSource()
            source.buffer, source.loop = self._noise, True
            tone.type, tone.frequency.value = "bandpass", voice.hertz
        else:
            source = context.createOscillator()
            source.type, source.frequency.value = voice.wave, voice.hertz
            tone.type, tone.frequency.value = "lowpass", voice.hertz * 4
        gain = envelope.gain
        gain.value = 0
        gain.setValueAtTime(0, start)
        gain.linearRampToValueAtTime(voice.level, start + voice.attack)
        gain.setValueAtTime(voice.level, start + voice.attack + voice.hold)
        gain.exponentialRampToValueAtTime(_SILENCE, start + voice.length)
        source.connect(tone).connect(envelope).connect(self._output)
        source.start(start)
        source.stop(start + voice.length)


class SoundPlayer:
    """Chooses the sound for each change to the game."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._synthesizer: Synthesizer | None = None
        self._scenes = SceneMemory()
        self._ungathered: Game | None = None  # the game whose finished trick is still on the cloth

    def toggle(self) -> None:
        is_on = not self._page.picture.has_sound
        self._page.presenter.turn_sound(is_on)
        # Only "playback" is heard on an iPhone set to silent. Few browsers have the setting.
        if session := getattr(window.navigator, "audioSession", None):
            session.type = "playback" if is_on else "auto"
        if is_on:
            self._synthesizer = self._synthesizer or Synthesizer()
            self.play(sounds.CARD)
        else:
            self.silence()

    def play(self, sound: Sound, milliseconds: float = 0) -> None:
        if self._page.picture.has_sound and self._synthesizer and not self._page.is_covered:
            self._synthesizer.play(sound, milliseconds / 1000)

    def silence(self) -> None:
        if self._synthesizer:
            self._synthesizer.silence()

    def drawn(self, picture: Picture) -> None:
        flight = self._page.presenter.tempo.play
        for change in picture.news:
            if change.is_deal:
                self.play(sounds.SHUFFLE)
            if change.move and isinstance(change.move[1].hand.moves[-1], Play | Pass):
                self.play(sounds.CARD, flight / 2)
                self._ungathered = change.after if change.move[1].has_just_ended_a_trick else None
            if any(scene.kind in TRIUMPHS for scene in self._scenes.new_scenes(change)):
                self.play(sounds.FANFARE, flight)
        # A trick is heard when it is gathered, and not when Undo takes it away.
        if picture.game and picture.game is self._ungathered and picture.activity != "holding":
            self._ungathered = None
            self.play(sounds.TRICK)


def install(page: Page) -> None:
    player = SoundPlayer(page)
    page.handle({_SOUND: lambda _: player.toggle()})
    page.covered.connect(lambda _: player.silence())
    page.drawn.connect(player.drawn)
