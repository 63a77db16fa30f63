/* The files of report/render/web/, which cmake/15-web.cmake compiles in. */
#ifndef REPORT_RENDER_WEB_H
#define REPORT_RENDER_WEB_H

extern const char web_page_css[], web_page_js[], web_explorer_js[], web_film_js[], web_player_js[];

#endif
