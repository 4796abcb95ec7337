/* The module has one thread, and its C library has no pthread.h. */
#ifndef XO_WEB_PTHREAD_H
#define XO_WEB_PTHREAD_H

typedef int pthread_mutex_t;
#define PTHREAD_MUTEX_INITIALIZER 0
#define pthread_mutex_lock(mutex) ((void)(mutex))
#define pthread_mutex_unlock(mutex) ((void)(mutex))

#endif
