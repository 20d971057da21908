# input: board = [[0,0,0,0],[0,0,0,1],[0,0,0,2],[0,1,0,3]]
def solve_sudoku(board):
    rows = [set(row) for row in board]
    columns = [set(column) for column in zip(*board)]
    boxes = defaultdict(set)
    for r in range(4):
        for c in range(4):
            boxes[r // 2, c // 2].add(board[r][c])
    blanks = [(r, c) for r in range(4) for c in range(4) if board[r][c] == 0]
    def fill(k):
        if k == len(blanks):
            return True
        r, c = blanks[k]
        box = (r // 2, c // 2)
        for d in range(1, 5):
            if d in rows[r] or d in columns[c] or d in boxes[box]:
                continue
            rows[r].add(d)
            columns[c].add(d)
            boxes[box].add(d)
            board[r][c] = d
            if fill(k + 1):
                return True
            rows[r].remove(d)
            columns[c].remove(d)
            boxes[box].remove(d)
        return False
    return board if fill(0) else None
