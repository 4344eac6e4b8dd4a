"""Operates the app as a person would: by pygame events only."""

import threading
import time

import pygame
from msgspec.structs import replace

from boardgames.core.language import said
from boardgames.core.match import Match, Seat
from boardgames.games.registry import find_game
from boardgames.screens.launch import make_app
from boardgames.ui.controls import focus
from boardgames.ui.controls.widgets import Badge, Label
from boardgames.ui.table.play import open_table
from boardgames.ui.table.replay import ReplayScene
from boardgames.ui.toolkit.window import start_headless

MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}
PATIENCE = 60  # seconds; only keeps a broken test from hanging


class User:
    def __init__(self, home, size, **settings):
        start_headless()
        self.app = make_app(pygame.Surface(size, depth=32), home)
        if settings:
            self.app.change_settings(replace(self.app.settings, **settings))
        self.tick()

    @property
    def scene(self):
        return self.app.scene

    @property
    def match(self):
        """The one behind the table, which the table itself cannot reach."""
        if isinstance(self.scene, ReplayScene):
            return self.scene.replay.match
        table = next(scene for scene in reversed(self.app.scenes) if hasattr(scene, "session"))
        authority = table.session.authority
        return getattr(authority, "local", authority).match

    @property
    def texts(self):
        return [
            said(widget.text) for widget in self.scene.widgets if isinstance(widget, Label | Badge)
        ]

    def music(self):
        """The `Sound` that goes round, once any that is due has been decoded."""
        for thread in threading.enumerate():
            if thread.name == "music":
                thread.join()
        self.tick()
        channel = pygame.mixer.Channel(0)
        return channel.get_sound() if channel.get_busy() else None

    def sit_down(self, game, seats=None, seed=1, steps=(), sheet=None, **options):
        """Open a table, after any steps given as (seat, action) or as chance notation."""
        match = Match(find_game(game), options, seats and [Seat(bot=bot) for bot in seats], seed)
        match.amend(**sheet or {})
        for step in steps:
            match.roll(step) if isinstance(step, str) else match.play(*step)
        open_table(self.app, match)
        self.tick()

    def open_house_rules(self, game):
        self.click(f"play:{game}")
        self.click("options")

    def tick(self, seconds=0.02):
        self.app.update(seconds)
        if self.app.running and self.app.needs_drawing:
            self.app.draw()

    def wait_until(self, condition, seconds=0.2):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline
            self.tick(seconds)
            if self.app.runner.thinking:
                time.sleep(0.002)
            elif hasattr(self.scene, "watch"):  # drawing all the time would starve its job
                time.sleep(0.1)

    def uncover(self):
        """Wait for the next choice, and lift the cover, which a person alone does not get."""
        if len(self.scene.session.state.people) == 1:
            self.wait_for_turn()
            return
        self.wait_until(lambda: self.scene.control("uncover"))
        self.tick(0.5)
        self.press("space")
        self.wait_until(lambda: not self.scene.playback.timeline.running, seconds=0.02)

    def wait_for_turn(self):
        table, session = self.scene, self.scene.session
        self.wait_until(
            lambda: (
                not table.playback.timeline.running
                and (session.state.awaits_person or session.state.seen.outcome)
            )
        )

    def send(self, kind, **fields):
        self.app.handle(pygame.Event(kind, fields))

    def pixel(self, control_id, across=0.5):
        control = self.scene.control(control_id)
        assert control, f"no {control_id} among {[c.id for c in self.scene.controls]}"
        if control.pane:
            control.pane.scroll(control.rect.centery - control.pane.viewport.centery)
            control = self.scene.control(control_id)
        rect = self.app.canvas.to_pixels(control.rect)
        return rect.left + round(rect.width * across), rect.centery

    def point_at(self, control_id, across=0.5):
        self.send(pygame.MOUSEMOTION, pos=self.pixel(control_id, across))
        self.tick()

    def click(self, control_id, across=0.5, times=1):
        self.click_at(self.pixel(control_id, across), times)

    def click_at(self, position, times=1):
        """Several `times` are one quick run, as in a double click."""
        self.send(pygame.MOUSEMOTION, pos=position)
        for count in range(1, times + 1):
            for _ in range(4 if count > 1 else 0):  # the frames between two clicks
                self.tick()
            self.send(pygame.MOUSEBUTTONDOWN, pos=position, button=1, clicks=count)
            self.send(pygame.MOUSEBUTTONUP, pos=position, button=1, clicks=count)
            self.tick()

    def select(self, control_id, text):
        texts = [item.text for item in self.scene.control(control_id).items]
        self.click(control_id)
        self.click(f"item:{texts.index(text)}")

    def choose(self, control_id, value):
        values = list(self.scene.control(control_id).captions)
        self.click(control_id, (values.index(value) + 0.5) / len(values))

    def press(self, *keys):
        for key in keys:
            *held, name = key.split("+")
            modifiers = sum(MODIFIERS[modifier] for modifier in held)
            self.send(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=modifiers, unicode="")
            if len(name) == 1 and not held:
                self.send(pygame.TEXTINPUT, text=name)
            self.send(pygame.KEYUP, key=pygame.key.key_code(name), mod=modifiers)
        self.tick()

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.tick()

    def drop(self, path):
        self.send(pygame.DROPFILE, file=str(path))
        self.tick()

    def tab_to(self, control_id):
        for _ in range(len(self.scene.controls) + 1):
            if self.scene.focus_id == control_id:
                return
            self.press("tab")
        raise AssertionError(f"Tab never reaches {control_id}")

    def arrow_to(self, control_id):
        """Press the fewest arrows that bring the focus there."""
        controls, goal = (
            [c for c in self.scene.controls if not c.skipped],
            self.scene.control(control_id),
        )
        ways, queue = {self.scene.focused: []}, [self.scene.focused]
        while goal not in ways:
            here = queue.pop(0)
            for arrow in focus.ARROWS:
                if (there := focus.after_arrow(controls, here, arrow)) not in ways:
                    ways[there] = [*ways[here], arrow]
                    queue.append(there)
        self.press(*ways[goal])
        assert self.scene.focus_id == control_id
