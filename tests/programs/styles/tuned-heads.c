// Snake. The functions that change the list take the addresses of its two ends.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Node {
    int x, y;
    struct Node *next, *prev;
};

void pushFront(struct Node **head, struct Node **tail, int x, int y)
{
    struct Node *node = malloc(sizeof(struct Node));
    if (node == NULL)
        exit(1);
    node->x = x;
    node->y = y;
    node->prev = NULL;
    node->next = *head;
    if (*head != NULL)
        (*head)->prev = node;
    else
        *tail = node;
    *head = node;
}

void popBack(struct Node **head, struct Node **tail)
{
    struct Node *last = *tail;
    *tail = last->prev;
    if (*tail != NULL)
        (*tail)->next = NULL;
    else
        *head = NULL;
    free(last);
}

bool contains(struct Node *head, int x, int y)
{
    struct Node *p;
    for (p = head; p != NULL; p = p->next)
    {
        if (p->x == x && p->y == y)
            return true;
    }
    return false;
}

int length(struct Node *head)
{
    if (head == NULL)
        return 0;
    return 1 + length(head->next);
}

void printBoard(struct Node *head, int rows, int cols, int fruitX, int fruitY)
{
    int x, y;
    for (x = 0; x < rows; x++)
    {
        for (y = 0; y < cols; y++)
        {
            if (contains(head, x, y))
                printf("# ");
            else if (x == fruitX && y == fruitY)
                printf("* ");
            else
                printf("_ ");
        }
        printf("\n");
    }
    printf("\n");
}

int main(void)
{
    struct Node *head = NULL;
    struct Node *tail = NULL;
    int rows, cols, x, y;
    int fruitX = -1;
    int fruitY = -1;
    char word[20];

    scanf("%19s", word);
    scanf("%d %d", &rows, &cols);
    scanf("%19s", word);
    scanf("%d %d", &x, &y);
    pushFront(&head, &tail, x, y);

    while (length(head) < rows * cols && scanf("%19s", word) == 1)
    {
        if (strcmp(word, "FRUTA") == 0)
        {
            scanf("%d %d", &fruitX, &fruitY);
            printBoard(head, rows, cols, fruitX, fruitY);
            continue;
        }
        x = head->x;
        y = head->y;
        if (word[0] == 'w')
            x--;
        else if (word[0] == 's')
            x++;
        else if (word[0] == 'a')
            y--;
        else
            y++;
        if (x < 0)
            x = rows - 1;
        if (x >= rows)
            x = 0;
        if (y < 0)
            y = cols - 1;
        if (y >= cols)
            y = 0;
        if (contains(head, x, y))
        {
            printf("GAME OVER\n");
            break;
        }
        pushFront(&head, &tail, x, y);
        if (x == fruitX && y == fruitY)
        {
            fruitX = -1;
            fruitY = -1;
        }
        else
        {
            popBack(&head, &tail);
        }
        printBoard(head, rows, cols, fruitX, fruitY);
    }
    if (length(head) == rows * cols)
        printf("YOU WIN\n");
    while (head != NULL)
        popBack(&head, &tail);
    return 0;
}
