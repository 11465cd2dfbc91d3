"""From an input to the next state: games in play, phases, timers, UNDO and the record.

It knows no particular game, and is pure: time and chance are inputs. `react.react` turns a state
and an input into the next state, what to save and what to ask for. `view.scene` says what the room
should see.
"""
