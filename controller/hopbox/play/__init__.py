"""The flow of the box, from the home screen to the winner. It knows no particular game.

Pure: time and chance are inputs. `react.react` turns a state and an input into the next state, what
to save and what to ask for. `view.scene` says what the room should see.
"""
