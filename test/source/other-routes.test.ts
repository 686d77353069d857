import { describe, expect, it } from 'vitest';
import { verdicts } from '../support/source.js';

const says = async (files, expected) => expect(await verdicts(files, expected)).toEqual(expected);

describe('Spring', () => {
  const java = 'src/main/java/org/library';
  const app = {
    'src/main/resources/application.yml': 'server:\n  servlet:\n    context-path: /library\n',
    [`${java}/Paths.java`]:
      'package org.library;\npublic final class Paths { public static final String LOANS = Paths.API + "/loans"; static final String API = "/api/v1"; }',
    [`${java}/web/LoanController.java`]: `package org.library.web;
      import org.library.Paths;
      @RestController
      @RequestMapping(value = Paths.LOANS, produces = "application/json")
      public class LoanController extends Crud<Loan, Long> {
        @Autowired private LoanService loans;
        @PostMapping
        public ResponseEntity<List<Loan>> create(@Valid @RequestBody Loan loan) throws Refused { return null; }
        @PutMapping({"/{id}/return", "/{id}/renew"})
        public void create(@PathVariable("id") long id)
        { }
        @RequestMapping(path = "/{id:[0-9]{1,9}}", method = {RequestMethod.GET})
        Loan show(long id) { return null; }
        @RequestMapping("/search")
        Loan search() { return null; }
        /** @PatchMapping("/{id}/note") */
        void note() {}
      }`,
    [`${java}/web/Crud.java`]: 'abstract class Crud<T, K> { @DeleteMapping("/{id}") public void remove(K id) {} }',
    [`${java}/FineClient.java`]:
      '@FeignClient("fines") interface FineClient { @PostMapping("/api/v1/fines") void charge(); }',
    [`${java}/Holds.kt`]:
      '@RestController\n@RequestMapping("/api/v1/holds")\nclass Holds(private val holds: HoldService) {\n  @GetMapping(value = ["/{id}"])\n  fun show(@PathVariable id: Long): Hold = holds.find(id)\n  @PostMapping\n  fun place() {}\n}',
    'src/test/java/Stub.java': '@RestController class Stub { @GetMapping("/api/v1/books") void list() {} }',
  };

  it('finds mappings under the class, its constants, its base and the context path', () =>
    says(app, {
      'POST /api/v1/loans': 'found',
      'POST /library/api/v1/loans': 'found',
      'PUT /api/v1/loans/:id/renew': 'found',
      'GET /api/v1/loans/:id': 'found',
      'DELETE /api/v1/loans/:id': 'found',
      'GET /api/v1/holds/:id': 'found',
      'POST /api/v1/holds': 'found',
    }));

  it('reports those that are not there', () =>
    says(app, {
      'GET /api/v1/loans': 'wrong method',
      'PATCH /api/v1/loans/:id/note': 'absent',
      'POST /api/v1/fines': 'absent',
      'GET /api/v1/books': 'absent',
      'DELETE /:id': 'absent',
      'GET /api/v1/loans/search': 'method?',
    }));

  it("allows for the project's own annotations", () =>
    says(
      {
        [`${java}/V1.java`]: '@RequestMapping("/v1") public @interface V1 {}',
        [`${java}/A.java`]: '@V1 @RestController class A { @OpenPostMapping("/loans") Loan[] create() {} }',
        [`${java}/B.java`]: '@RestController class B { @OpenGetMapping("/holds") <T> R<List<T>> list() {} }',
      },
      { 'POST /v1/loans': 'path?', 'GET /holds': 'found', 'GET /v1/holds': 'absent' },
    ));

  it('warns where a property or a generated interface holds the path', () =>
    says(
      {
        [`${java}/A.java`]: `@RestController @RequestMapping("\${api.prefix}/loans") class A { @PostMapping void create() {} }`,
        [`${java}/B.java`]:
          '@RestController @RequestMapping("/v2") class B implements HoldsApi { @Override public void place() {} }',
      },
      { 'POST /api/loans': 'path?', 'POST /v2/holds': 'path?', 'POST /api/fines': 'absent' },
    ));
});

describe('Flask', () => {
  const app = {
    'library/__init__.py': `from flask import Flask
def create_app(config=None):
    app = Flask(__name__)
    from . import loans
    from library.holds import bp as holds_bp, api
    app.register_blueprint(loans.bp, url_prefix="/api/v1/loans")
    app.register_blueprint(holds_bp)
    return app
`,
    'library/loans.py': `from flask import Blueprint
bp = Blueprint("loans", __name__, url_prefix="/replaced")

@bp.route("/", methods=["GET", "POST"])
@login_required
def loans():
    """Once it was
    @bp.put("/<id>/return")
    """
    return []

@bp.route("/<int:loan_id>")
def show(loan_id): ...

# @bp.delete("/<id>/note")
`,
    'library/holds.py': `from flask import Blueprint, views
from flask_restful import Api, Resource
bp = Blueprint("holds", __name__, url_prefix="/api/v1")
api = Api(bp)
class Hold(Resource):
    def delete(self, id):
        pass
class Fines(views.MethodView):
    def post(self): pass
api.add_resource(Hold, "/holds/<id>")
bp.add_url_rule("/fines", view_func=Fines.as_view("fines"))
`,
  };

  it('finds routes in blueprints, resources and views', () =>
    says(app, {
      'POST /api/v1/loans': 'found',
      'GET /api/v1/loans/:id': 'found',
      'DELETE /api/v1/holds/:id': 'found',
      'POST /api/v1/fines': 'found',
    }));

  it('reports those that are not there', () =>
    says(app, {
      'POST /api/v1/loans/:id': 'wrong method',
      'GET /api/v1/fines': 'wrong method',
      'PUT /api/v1/loans/:id/return': 'absent',
      'DELETE /api/v1/loans/:id/note': 'absent',
      'POST /replaced': 'absent',
    }));
});

describe('FastAPI', () => {
  const app = {
    'app/config.py': 'class Settings(BaseSettings):\n    API: str = "/api"\n\nsettings = Settings()\n',
    'app/main.py': `from fastapi import FastAPI
from app.api import (
    router as api_router,
)
from app.config import settings
app = FastAPI(title="Library")
app.include_router(api_router, prefix=f"{settings.API}/v1")
`,
    'app/api/__init__.py':
      'import fastapi\nfrom . import loans\nrouter = fastapi.APIRouter()\nfor each in (loans,):\n    router.include_router(each.router, tags=["loans"])\n',
    'app/api/loans.py': `from fastapi import APIRouter
router: APIRouter = APIRouter(prefix="/loans")

@router.post("", status_code=201)
async def create(loan: Loan, db: Session = Depends(get_db)) -> dict[str, int]:
    requests.put("/api/v1/fines", json={})

@router.api_route(
    path="/{loan_id}", methods=["GET", "HEAD"]
)
async def show(loan_id: int): ...
`,
  };

  it('finds routes under both prefixes', () =>
    says(app, { 'POST /api/v1/loans': 'found', 'GET /api/v1/loans/:id': 'found' }));

  it('reports those that are not there', () =>
    says(app, { 'PUT /api/v1/loans/:id': 'wrong method', 'PUT /api/v1/fines': 'absent', 'POST /api/loans': 'absent' }));
});

describe('Django', () => {
  const app = {
    'site/settings.py': 'ROOT_URLCONF = "site.urls"\n',
    'site/urls.py': `from django.urls import include, path
urlpatterns = [path("admin/", admin.site.urls), path("api/v1/", include("loans.urls"))] + static("/media/")
`,
    'loans/urls.py': `from django.urls import path, re_path
from rest_framework.routers import DefaultRouter
from . import views
router = DefaultRouter()
router.register(r"books", views.Books, basename="book")
urlpatterns = [
    path("loans/", views.create, name="create"),
    path("loans/<int:pk>/", views.Loan.as_view()),
    re_path(r"^loans/(?P<pk>[0-9]+)/renew/$", views.renew),
    path("fines/", views.fines),
    path("holds/", views.Holds.as_view()),
    # path("members/", views.members),
]
urlpatterns += router.urls
`,
    'loans/views.py': `from rest_framework import generics, viewsets
@require_POST
def create(request): pass
def renew(request, pk):
    if request.method == "PUT":
        pass
def fines(request): pass
class Loan(LoginRequiredMixin, View):
    def get(self, request, pk): pass
class Holds(generics.ListCreateAPIView):
    queryset = Hold.objects.all()
class Books(viewsets.ReadOnlyModelViewSet):
    @action(detail=True, methods=["post"], url_path="write-off")
    def write_off(self, request, pk=None): pass
`,
  };

  it('finds included patterns, views and view sets', () =>
    says(app, {
      'POST /api/v1/loans': 'found',
      'GET /api/v1/loans/:id': 'found',
      'PUT /api/v1/loans/:id/renew': 'found',
      'POST /api/v1/holds': 'found',
      'GET /api/v1/books/:id': 'found',
      'POST /api/v1/books/:id/write-off': 'found',
    }));

  it('reports those that are not there, and warns of a view that names no method', () =>
    says(app, {
      'GET /api/v1/loans': 'wrong method',
      'DELETE /api/v1/loans/:id': 'wrong method',
      'POST /api/v1/books': 'wrong method',
      'GET /api/v1/members': 'absent',
      'POST /api/v2/loans': 'absent',
      'GET /api/v1/fines': 'method?',
    }));
});

describe('Gin', () => {
  const app = {
    'main.go': `package main
import (
	"github.com/gin-gonic/gin"
	"example.com/library/internal/loans"
)
const (
	base = "/api"
)
func main() {
	r := gin.Default()
	v1 := r.Group(base + "/v1", auth())
	{
		loans.NewHandler(nil).Register(v1.Group("/loans"))
		h, err := loans.NewHolds()
		h.Register(v1.Group("/holds"))
		fines(v1)
	}
}
`,
    'fines.go':
      'package main\nfunc fines(g *gin.RouterGroup) {\n\tg.Handle(http.MethodPut, "/fines/:id", pay)\n\tg.Any("/ping", ping)\n\t// g.GET("/fines", list)\n}\n',
    'internal/loans/handler.go': `package loans
func (h *Handler) Register(g *gin.RouterGroup) {
	g.POST("", h.create)
}
type Handler struct{ db *sql.DB }
type Holds struct{}
func NewHandler(db *sql.DB) *Handler { return &Handler{db: db} }
func NewHolds() (*Holds, error) { return &Holds{}, nil }
func (h Holds) Register(g gin.IRouter) { g.DELETE("/:id", h.cancel) }
`,
    'main_test.go': 'package main\nfunc TestBooks(t *testing.T) { gin.New().GET("/api/v1/books", list) }\n',
  };

  it('finds routes in groups that are passed to other packages', () =>
    says(app, {
      'POST /api/v1/loans': 'found',
      'DELETE /api/v1/holds/{id}': 'found',
      'PUT /api/v1/fines/:id': 'found',
    }));

  it('reports those that are not there', () =>
    says(app, {
      'GET /api/v1/loans': 'wrong method',
      'DELETE /api/v1/loans/:id': 'absent',
      'GET /api/v1/fines': 'absent',
      'GET /api/v1/books': 'absent',
      'GET /api/v1/ping': 'method?',
    }));
});

describe('net/http', () => {
  const app = {
    'main.go': `package main
import "net/http"
func main() {
	api := http.NewServeMux()
	api.HandleFunc("POST /loans", create)
	api.Handle("GET /loans/{id}", logged(http.HandlerFunc(show)))
	api.HandleFunc("/holds", holds)
	api.HandleFunc("/fines", func(w http.ResponseWriter, r *http.Request) {})
	api.HandleFunc("/books/", books)
	http.Handle("/api/", http.StripPrefix("/api", logged(api)))
	http.HandleFunc("/", home)
	http.Get("/api/members")
}
func logged(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { next.ServeHTTP(w, r) })
}
func holds(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost {
		w.WriteHeader(http.StatusMethodNotAllowed)
	}
}
`,
  };

  it('finds patterns, and methods that a handler tests for', () =>
    says(app, { 'POST /api/loans': 'found', 'GET /api/loans/:id': 'found', 'POST /api/holds': 'found' }));

  it('reports those that are not there, and warns of those that may be', () =>
    says(app, {
      'PUT /api/loans/:id': 'wrong method',
      'GET /api/holds': 'wrong method',
      'GET /api/members': 'absent',
      'GET /api/fines': 'method?',
      'GET /api/books/:id/copies': 'path?',
    }));

  it('reads chi and gorilla/mux too', () =>
    says(
      {
        'a/a.go':
          'package a\nfunc Routes() {\n\tr := chi.NewRouter()\n\tr.Route("/api", func(r chi.Router) {\n\t\tr.With(auth).Post("/loans", create)\n\t})\n}\n',
        'b/b.go':
          'package b\nfunc Routes() {\n\ts := mux.NewRouter().PathPrefix("/api").Subrouter()\n\ts.HandleFunc("/holds/{id}", edit).Methods("PUT")\n}\n',
      },
      { 'POST /api/loans': 'found', 'PUT /api/holds/:id': 'found', 'GET /api/holds/:id': 'wrong method' },
    ));
});

describe('RPC', () => {
  it('is found by a function of its name, and not by a comment, a test or a bare declaration', () =>
    says(
      {
        'src/main/java/Loans.java':
          'class Loans { public Page<Loan> queryLoans(Query query) throws Refused { return null; } /* void dropLoan() {} */ }',
        'src/main/java/Holds.java': 'interface Holds { void placeHold(long id); }',
        'fines.py': 'def waive_fine(id): pass',
        'rpc.ts': 'export const service = { renewLoan: async (id) => {} };',
        'rpc.test.ts': 'function dropLoan() {}',
      },
      {
        'LoanService.queryLoans': 'found',
        'org.library.FineService#waiveFine': 'found',
        'LoanService.renewLoan': 'found',
        'HoldService.placeHold': 'mentioned?',
        'LoanService.dropLoan': 'absent',
      },
    ));
});

describe('source that is not understood', () => {
  it('warns where it writes the path', () =>
    says(
      { 'server.js': "createServer((req) => { if (req.url === '/api/loans') {} });" },
      { 'POST /api/loans': 'mentioned?', 'POST /api/holds': 'absent' },
    ));

  it('warns where another language names the resource', () =>
    says(
      { 'config/routes.rb': 'resources :loans\n# resources :holds\n' },
      { 'GET /api/loans/:id': 'mentioned?', 'GET /api/holds': 'absent' },
    ));

  it('warns where a file cannot be read', () =>
    says(
      { 'A.java': Buffer.from([0xbd, 0xe8, 0xca, 0xe9]), 'app.js': "express().get('/a', show);" },
      { 'GET /a': 'found', 'GET /b': 'unreadable?' },
    ));
});
