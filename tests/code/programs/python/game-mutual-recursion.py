# input: stones = 5
def first_player_wins(stones):
    return my_turn(stones)


def my_turn(left):
    for take in (1, 2):
        if take <= left and their_turn(left - take):
            return True
    return False


def their_turn(left):
    return all(my_turn(left - take) for take in (1, 2) if take <= left)
