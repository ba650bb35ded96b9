package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"
)

// A source is what one Go package declares.
type source struct {
	// names are the exported types, in the order declared.
	names []string
	types map[string]*ast.TypeSpec
	// words are the string constants of each named type, quoted.
	words map[string][]string
	// constants are the exported untyped numbers and strings, as "Name = 1".
	constants []string
	// ownJSON marks the types that marshal themselves.
	ownJSON map[string]bool
}

func readSource(dir string) (*source, error) {
	paths, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil || len(paths) == 0 {
		return nil, fmt.Errorf("no Go files in %s: run this through go generate", dir)
	}
	s := &source{types: map[string]*ast.TypeSpec{}, words: map[string][]string{}, ownJSON: map[string]bool{}}
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		ast.Inspect(file, s.note)
	}
	return s, nil
}

func (s *source) note(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.FuncDecl:
		if node.Recv != nil && strings.HasPrefix(node.Name.Name, "Marshal") {
			s.ownJSON[baseName(node.Recv.List[0].Type)] = true
		}
		return false
	case *ast.TypeSpec:
		s.types[node.Name.Name] = node
		if node.Name.IsExported() {
			s.names = append(s.names, node.Name.Name)
		}
	case *ast.ValueSpec:
		s.noteConstant(node)
	}
	return true
}

func (s *source) noteConstant(spec *ast.ValueSpec) {
	if len(spec.Values) != 1 || !spec.Names[0].IsExported() {
		return
	}
	literal, ok := spec.Values[0].(*ast.BasicLit)
	switch {
	case ok && literal.Kind == token.STRING && spec.Type != nil:
		s.words[baseName(spec.Type)] = append(s.words[baseName(spec.Type)], literal.Value)
	case ok && spec.Type == nil:
		s.constants = append(s.constants, spec.Names[0].Name+" = "+literal.Value)
	}
}

// baseName returns a type's name without its pointer, package or type arguments.
func baseName(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.Ident:
		return expr.Name
	case *ast.StarExpr:
		return baseName(expr.X)
	case *ast.IndexExpr:
		return baseName(expr.X)
	case *ast.SelectorExpr:
		return expr.Sel.Name
	default:
		return ""
	}
}
