from rotonde.core.moves import Move
from rotonde.ui.board import Board, Drawing, Gesture
from rotonde.ui.markup import join, tag


class ToyBoard(Board):
    def stage(self):
        return tag("svg", tag("g", id="props"))

    def draw(self, scene):
        hand = [] if scene.viewer is None else scene.view["hands"][scene.viewer]
        choices = join(tag("button", str(move), data_action=str(move)) for move in scene.moves)
        return Drawing("", {"hand": join(tag("b", card) for card in hand), "choices": choices})

    def gesture(self, scene, action):
        return Gesture(None, [Move.parse(action)])

    def suggest(self, scene, moves):
        return None, str(moves[0])

    def describe(self, scene):
        return [str(scene.view)]

    def score_sheet(self, scene):
        return tag("p", str(scene.view["laid"]))

    def poster(self):
        return tag("svg")

    def diagram(self, name):
        return self.stage()


BOARD = ToyBoard
