from hopbox.people.lists import read_list


def read_names(*arguments):
    return [child.name for child in read_list(*arguments).children]
