# input: nums = [1,2,3]
from collections import deque


def permute(nums):
    left = deque(nums)
    order = []
    orders = []

    def place():
        if not left:
            orders.append(order[:])
            return
        for _ in range(len(left)):
            order.append(left.popleft())
            place()
            left.append(order.pop())

    place()
    return orders
